# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: strategic-merge/merges-by-key
about: Ports are merged by their number.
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
  - verb: strategic-patch
    submitted: |
      spec:
        ports:
          - name: metrics
            port: 9090
    answer:
      terminal: service/web patched
      code: 200
      object:
        apiVersion: v1
        kind: Service
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:internalTrafficPolicy: {}, f:ports: {.: {}, 'k:{"port":443,"protocol":"TCP"}': {.: {}, f:name: {}, f:port: {}, f:protocol: {}, f:targetPort: {}}, 'k:{"port":80,"protocol":"TCP"}': {.: {}, f:name: {}, f:port: {}, f:protocol: {}, f:targetPort: {}}}, f:sessionAffinity: {}, f:type: {}}}, manager: kubectl-create, operation: Update, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:ports: {'k:{"port":9090,"protocol":"TCP"}': {.: {}, f:name: {}, f:port: {}, f:protocol: {}, f:targetPort: {}}}}}, manager: kubectl-patch, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
        spec: {clusterIP: <ipv4-1>, clusterIPs: [<ipv4-1>], internalTrafficPolicy: Cluster, ipFamilies: [IPv4], ipFamilyPolicy: SingleStack, ports: [{name: metrics, port: 9090, protocol: TCP, targetPort: 9090}, {name: http, port: 80, protocol: TCP, targetPort: 80}, {name: https, port: 443, protocol: TCP, targetPort: 443}], sessionAffinity: None, type: ClusterIP}
        status: {loadBalancer: {}}
---
id: strategic-merge/delete-directive
about: A directive removes one item.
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
  - verb: strategic-patch
    submitted: |
      spec:
        ports:
          - port: 443
            $patch: delete
    answer:
      terminal: service/web patched
      code: 200
      object:
        apiVersion: v1
        kind: Service
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:internalTrafficPolicy: {}, f:ports: {.: {}, 'k:{"port":80,"protocol":"TCP"}': {.: {}, f:name: {}, f:port: {}, f:protocol: {}, f:targetPort: {}}}, f:sessionAffinity: {}, f:type: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
        spec: {clusterIP: <ipv4-1>, clusterIPs: [<ipv4-1>], internalTrafficPolicy: Cluster, ipFamilies: [IPv4], ipFamilyPolicy: SingleStack, ports: [{name: http, port: 80, protocol: TCP, targetPort: 80}], sessionAffinity: None, type: ClusterIP}
        status: {loadBalancer: {}}
