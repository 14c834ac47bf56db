# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: service/node-port-follows-type
about: A NodePort Service gets a port, and gives it up with its type.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Service
      metadata:
        name: web
      spec:
        type: NodePort
        ports:
          - port: 80
    answer:
      terminal: service/web created
      code: 201
      object:
        apiVersion: v1
        kind: Service
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:externalTrafficPolicy: {}, f:internalTrafficPolicy: {}, f:ports: {.: {}, 'k:{"port":80,"protocol":"TCP"}': {.: {}, f:port: {}, f:protocol: {}, f:targetPort: {}}}, f:sessionAffinity: {}, f:type: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {clusterIP: <ipv4-1>, clusterIPs: [<ipv4-1>], externalTrafficPolicy: Cluster, internalTrafficPolicy: Cluster, ipFamilies: [IPv4], ipFamilyPolicy: SingleStack, ports: [{nodePort: <port-1>, port: 80, protocol: TCP, targetPort: 80}], sessionAffinity: None, type: NodePort}
        status: {loadBalancer: {}}
  - verb: merge-patch
    submitted: |
      spec:
        type: ClusterIP
    answer:
      terminal: service/web patched
      code: 200
      object:
        apiVersion: v1
        kind: Service
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:externalTrafficPolicy: {}, f:internalTrafficPolicy: {}, f:ports: {.: {}, 'k:{"port":80,"protocol":"TCP"}': {.: {}, f:port: {}, f:protocol: {}, f:targetPort: {}}}, f:sessionAffinity: {}}}, manager: kubectl-create, operation: Update, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:type: {}}}, manager: kubectl-patch, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
        spec: {clusterIP: <ipv4-1>, clusterIPs: [<ipv4-1>], internalTrafficPolicy: Cluster, ipFamilies: [IPv4], ipFamilyPolicy: SingleStack, ports: [{port: 80, protocol: TCP, targetPort: 80}], sessionAffinity: None, type: ClusterIP}
        status: {loadBalancer: {}}
---
id: service/ports-need-names
about: With several ports, each needs a name.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Service
      metadata:
        name: web
      spec:
        ports:
          - port: 80
          - port: 443
    answer:
      terminal: |-
        The Service "web" is invalid: 
        * spec.ports[0].name: Required value
        * spec.ports[1].name: Required value
      code: 422
      status:
        causes: [{field: 'spec.ports[0].name', message: Required value, reason: FieldValueRequired}, {field: 'spec.ports[1].name', message: Required value, reason: FieldValueRequired}]
        reason: Invalid
      refusal:
        kind: Service
        message: 'Service "web" is invalid: [<cause>, <cause>]'
        name: web
