# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: raw-apply/leaves-what-kubectl-wrote
about: Unlike kubectl, a controller doesn't take over from client-side apply, so a key that it leaves out stays.
kubernetes: '1.34'
steps:
  - verb: apply
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: blue, debug: "true"}}'
    answer:
      terminal: configmap/settings created
      code: 201
      object:
        apiVersion: v1
        data: {colour: blue, debug: 'true'}
        kind: ConfigMap
        metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"data\":{\"colour\":\"blue\",\"debug\":\"true\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"settings\",\"namespace\":\"default\"}}\n"}, creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:colour: {}, f:debug: {}}, f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: raw-apply
    fieldManager: argocd-controller
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: blue}}'
    answer:
      code: 200
      object:
        apiVersion: v1
        data: {colour: blue, debug: 'true'}
        kind: ConfigMap
        metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"data\":{\"colour\":\"blue\",\"debug\":\"true\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"settings\",\"namespace\":\"default\"}}\n"}, creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:colour: {}}}, manager: argocd-controller, operation: Apply}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:colour: {}, f:debug: {}}, f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
---
id: raw-apply/forces
about: A conflict is refused, unless the controller forces it.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: blue}}'
    answer:
      terminal: configmap/settings created
      code: 201
      object:
        apiVersion: v1
        data: {colour: blue}
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:colour: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: raw-apply
    fieldManager: kustomize-controller
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: red}}'
    answer:
      code: 409
      status:
        causes: [{field: .data.colour, message: conflict with "kubectl-create" using v1, reason: FieldManagerConflict}]
        message: 'Apply failed with 1 conflict: conflict with "kubectl-create" using v1: .data.colour'
        reason: Conflict
      refusal: {}
  - verb: raw-apply
    fieldManager: kustomize-controller
    force: true
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: red}}'
    answer:
      code: 200
      object:
        apiVersion: v1
        data: {colour: red}
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {}}, manager: kubectl-create, operation: Update, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:colour: {}}}, manager: kustomize-controller, operation: Apply, time: <time>}], name: settings, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
