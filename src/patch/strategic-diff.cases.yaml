# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: strategic-diff/removes-only-its-own
about: Apply removes what its last run had, and keeps what others added.
kubernetes: '1.34'
steps:
  - verb: apply
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        mode: fast
        size: big
    answer:
      terminal: configmap/settings created
      code: 201
      object:
        apiVersion: v1
        data: {mode: fast, size: big}
        kind: ConfigMap
        metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"data\":{\"mode\":\"fast\",\"size\":\"big\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"settings\",\"namespace\":\"default\"}}\n"}, creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:mode: {}, f:size: {}}, f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: merge-patch
    submitted: |
      data:
        added: by hand
    answer:
      terminal: configmap/settings patched
      code: 200
      object:
        apiVersion: v1
        data: {added: by hand, mode: fast, size: big}
        kind: ConfigMap
        metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"data\":{\"mode\":\"fast\",\"size\":\"big\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"settings\",\"namespace\":\"default\"}}\n"}, creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:mode: {}, f:size: {}}, f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:added: {}}}, manager: kubectl-patch, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
  - verb: apply
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        mode: fast
    answer:
      terminal: configmap/settings configured
      code: 200
      object:
        apiVersion: v1
        data: {added: by hand, mode: fast}
        kind: ConfigMap
        metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"data\":{\"mode\":\"fast\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"settings\",\"namespace\":\"default\"}}\n"}, creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:mode: {}}, f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:added: {}}}, manager: kubectl-patch, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-3>, uid: <uid-1>}
      patch:
        data: {size: null}
        metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"data\":{\"mode\":\"fast\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"settings\",\"namespace\":\"default\"}}\n"}}
