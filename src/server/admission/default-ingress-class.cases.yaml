# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: default-ingress-class/fills-in-the-class
about: An Ingress with no class gets the default one.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: networking.k8s.io/v1
      kind: IngressClass
      metadata:
        name: edge
        annotations:
          ingressclass.kubernetes.io/is-default-class: 'true'
      spec:
        controller: example.com/edge
    answer:
      terminal: ingressclass.networking.k8s.io/edge created
      code: 201
      object:
        apiVersion: networking.k8s.io/v1
        kind: IngressClass
        metadata: {annotations: {ingressclass.kubernetes.io/is-default-class: 'true'}, creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: networking.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:ingressclass.kubernetes.io/is-default-class: {}}}, f:spec: {f:controller: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: edge, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {controller: example.com/edge}
  - verb: create
    submitted: |
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: web
      spec:
        rules:
          - http:
              paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]
    answer:
      terminal: ingress.networking.k8s.io/web created
      code: 201
      object:
        apiVersion: networking.k8s.io/v1
        kind: Ingress
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: networking.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:rules: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {ingressClassName: edge, rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}, path: /, pathType: Prefix}]}}]}
        status: {loadBalancer: {}}
