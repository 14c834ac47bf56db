# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: json-patch/index
about: An operation names a list item by its position.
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
          - name: http
            port: 80
          - name: https
            port: 443
    answer:
      terminal: service/web created
      code: 201
      object:
        apiVersion: v1
        kind: Service
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:internalTrafficPolicy: {}, f:ports: {.: {}, 'k:{"port":443,"protocol":"TCP"}': {.: {}, f:name: {}, f:port: {}, f:protocol: {}, f:targetPort: {}}, 'k:{"port":80,"protocol":"TCP"}': {.: {}, f:name: {}, f:port: {}, f:protocol: {}, f:targetPort: {}}}, f:sessionAffinity: {}, f:type: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {clusterIP: <ipv4-1>, clusterIPs: [<ipv4-1>], internalTrafficPolicy: Cluster, ipFamilies: [IPv4], ipFamilyPolicy: SingleStack, ports: [{name: http, port: 80, protocol: TCP, targetPort: 80}, {name: https, port: 443, protocol: TCP, targetPort: 443}], sessionAffinity: None, type: ClusterIP}
        status: {loadBalancer: {}}
  - verb: json-patch
    submitted: |
      - op: remove
        path: /spec/ports/0
    answer:
      terminal: service/web patched
      code: 200
      object:
        apiVersion: v1
        kind: Service
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:internalTrafficPolicy: {}, f:ports: {.: {}, 'k:{"port":443,"protocol":"TCP"}': {.: {}, f:name: {}, f:port: {}, f:protocol: {}, f:targetPort: {}}}, f:sessionAffinity: {}, f:type: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
        spec: {clusterIP: <ipv4-1>, clusterIPs: [<ipv4-1>], internalTrafficPolicy: Cluster, ipFamilies: [IPv4], ipFamilyPolicy: SingleStack, ports: [{name: https, port: 443, protocol: TCP, targetPort: 443}], sessionAffinity: None, type: ClusterIP}
        status: {loadBalancer: {}}
---
id: json-patch/missing-path
about: Removing what is not there fails the whole patch.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        mode: fast
    answer:
      terminal: configmap/settings created
      code: 201
      object:
        apiVersion: v1
        data: {mode: fast}
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:mode: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: json-patch
    submitted: |
      - op: remove
        path: /data/size
    answer:
      terminal: 'The request is invalid: the server rejected our request due to an error in our request'
      code: 422
      status:
        causes: []
        message: the server rejected our request due to an error in our request
        reason: Invalid
      refusal: {}
