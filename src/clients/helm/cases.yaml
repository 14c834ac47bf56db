# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: helm/conflicts-with-a-hand-edit
about: Helm 4 applies on the server, so a field that somebody else has changed is a conflict.
kubernetes: '1.34'
steps:
  - verb: helm
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: blue}}'
    answer:
      code: 201
      object:
        apiVersion: v1
        data: {colour: blue}
        kind: ConfigMap
        metadata: {annotations: {meta.helm.sh/release-name: release, meta.helm.sh/release-namespace: default}, creationTimestamp: <time>, labels: {app.kubernetes.io/managed-by: Helm}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:colour: {}}, f:metadata: {f:annotations: {f:meta.helm.sh/release-name: {}, f:meta.helm.sh/release-namespace: {}}, f:labels: {f:app.kubernetes.io/managed-by: {}}}}, manager: helm, operation: Apply, time: <time>}], name: settings, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: merge-patch
    submitted: 'data: {colour: red}'
    answer:
      terminal: configmap/settings patched
      code: 200
      object:
        apiVersion: v1
        data: {colour: red}
        kind: ConfigMap
        metadata: {annotations: {meta.helm.sh/release-name: release, meta.helm.sh/release-namespace: default}, creationTimestamp: <time>, labels: {app.kubernetes.io/managed-by: Helm}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {f:meta.helm.sh/release-name: {}, f:meta.helm.sh/release-namespace: {}}, f:labels: {f:app.kubernetes.io/managed-by: {}}}}, manager: helm, operation: Apply, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:colour: {}}}, manager: kubectl-patch, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
  - verb: helm
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: blue}}'
    answer:
      terminal: 'Error: UPGRADE FAILED: conflict occurred while applying object default/settings /v1, Kind=ConfigMap: Apply failed with 1 conflict: conflict with "kubectl-patch" using v1: .data.colour'
      code: 409
      status:
        causes: [{field: .data.colour, message: conflict with "kubectl-patch" using v1, reason: FieldManagerConflict}]
        message: 'Apply failed with 1 conflict: conflict with "kubectl-patch" using v1: .data.colour'
        reason: Conflict
      refusal: {}
---
id: helm3/reverts-a-hand-edit
about: Helm 3 patches a changed field back, and leaves a field that it never wrote.
kubernetes: '1.34'
steps:
  - verb: helm3
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: blue}}'
    answer:
      code: 201
      object:
        apiVersion: v1
        data: {colour: blue}
        kind: ConfigMap
        metadata: {annotations: {meta.helm.sh/release-name: release, meta.helm.sh/release-namespace: default}, creationTimestamp: <time>, labels: {app.kubernetes.io/managed-by: Helm}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:colour: {}}, f:metadata: {f:annotations: {.: {}, f:meta.helm.sh/release-name: {}, f:meta.helm.sh/release-namespace: {}}, f:labels: {.: {}, f:app.kubernetes.io/managed-by: {}}}}, manager: helm, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: merge-patch
    submitted: 'data: {colour: red, debug: "true"}'
    answer:
      terminal: configmap/settings patched
      code: 200
      object:
        apiVersion: v1
        data: {colour: red, debug: 'true'}
        kind: ConfigMap
        metadata: {annotations: {meta.helm.sh/release-name: release, meta.helm.sh/release-namespace: default}, creationTimestamp: <time>, labels: {app.kubernetes.io/managed-by: Helm}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {}, f:metadata: {f:annotations: {.: {}, f:meta.helm.sh/release-name: {}, f:meta.helm.sh/release-namespace: {}}, f:labels: {.: {}, f:app.kubernetes.io/managed-by: {}}}}, manager: helm, operation: Update, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:colour: {}, f:debug: {}}}, manager: kubectl-patch, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
  - verb: helm3
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: blue}}'
    answer:
      code: 200
      object:
        apiVersion: v1
        data: {colour: blue, debug: 'true'}
        kind: ConfigMap
        metadata: {annotations: {meta.helm.sh/release-name: release, meta.helm.sh/release-namespace: default}, creationTimestamp: <time>, labels: {app.kubernetes.io/managed-by: Helm}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:colour: {}}, f:metadata: {f:annotations: {.: {}, f:meta.helm.sh/release-name: {}, f:meta.helm.sh/release-namespace: {}}, f:labels: {.: {}, f:app.kubernetes.io/managed-by: {}}}}, manager: helm, operation: Update, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:debug: {}}}, manager: kubectl-patch, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-3>, uid: <uid-1>}
      patch:
        data: {colour: blue}
---
id: helm/refuses-to-adopt
about: An object that lacks Helm's label and annotations is never written.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}'
    answer:
      terminal: configmap/settings created
      code: 201
      object:
        apiVersion: v1
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, name: settings, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: helm
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}'
    answer:
      terminal: 'Error: unable to continue with install: ConfigMap "settings" in namespace "default" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"; annotation validation error: missing key "meta.helm.sh/release-name": must be set to "release"; annotation validation error: missing key "meta.helm.sh/release-namespace": must be set to "default"'
      code: 0
