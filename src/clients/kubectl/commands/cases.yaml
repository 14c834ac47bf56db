# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: label/wants-overwrite
about: kubectl itself refuses to change a label's value, unless it is told to overwrite it.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {tier: front}}}'
    answer:
      terminal: configmap/settings created
      code: 201
      object:
        apiVersion: v1
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, labels: {tier: front}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:labels: {.: {}, f:tier: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: kubectl
    submitted: kubectl label cm settings tier=back
    answer:
      terminal: 'error: ''tier'' already has a value (front), and --overwrite is false'
      code: 0
  - verb: kubectl
    submitted: kubectl label cm settings tier=back --overwrite
    answer:
      terminal: configmap/settings labeled
      code: 200
      object:
        apiVersion: v1
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, labels: {tier: back}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:labels: {}}}, manager: kubectl-create, operation: Update, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:labels: {f:tier: {}}}}, manager: kubectl-label, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
  - verb: kubectl
    submitted: kubectl get cm -L tier
    answer:
      terminal: |-
        NAME       DATA   AGE   TIER
        settings   0      1s    back
      code: 200
---
id: create/dry-runs
about: A dry run in the client lets through a name that the server refuses.
kubernetes: '1.34'
steps:
  - verb: kubectl
    submitted: kubectl create configmap Settings --dry-run=client -o yaml
  - verb: kubectl
    submitted: kubectl create configmap Settings --dry-run=server
---
id: flags/forced-apply
about: With --force, an apply that is refused deletes the object and creates it anew.
kubernetes: '1.34'
steps:
  - verb: apply
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, immutable: true, data: {mode: fast}}'
    answer:
      terminal: configmap/settings created
      code: 201
      object:
        apiVersion: v1
        data: {mode: fast}
        immutable: true
        kind: ConfigMap
        metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"data\":{\"mode\":\"fast\"},\"immutable\":true,\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"settings\",\"namespace\":\"default\"}}\n"}, creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:mode: {}}, f:immutable: {}, f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: apply
    flags:
      - '--force'
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, immutable: true, data: {mode: slow}}'
    answer:
      terminal: configmap/settings configured
      code: 422
      object:
        apiVersion: v1
        data: {mode: slow}
        immutable: true
        kind: ConfigMap
        metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"data\":{\"mode\":\"slow\"},\"immutable\":true,\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"settings\",\"namespace\":\"default\"}}\n"}, creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:mode: {}}, f:immutable: {}, f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
