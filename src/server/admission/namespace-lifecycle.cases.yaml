# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: namespace-lifecycle/terminating
about: Nothing new may enter a namespace that is being deleted.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
    answer:
      terminal: namespace/shop created
      code: 201
      object:
        apiVersion: v1
        kind: Namespace
        metadata: {creationTimestamp: <time>, labels: {kubernetes.io/metadata.name: shop}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:labels: {.: {}, f:kubernetes.io/metadata.name: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: shop, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {finalizers: [kubernetes]}
        status: {phase: Active}
  - verb: delete
    submitted: |
      apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
    answer:
      terminal: namespace "shop" deleted
      code: 200
      object:
        apiVersion: v1
        kind: Namespace
        metadata: {creationTimestamp: <time>, deletionTimestamp: <time>, labels: {kubernetes.io/metadata.name: shop}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:labels: {.: {}, f:kubernetes.io/metadata.name: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: shop, resourceVersion: <version-2>, uid: <uid-1>}
        spec: {finalizers: [kubernetes]}
        status: {phase: Terminating}
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: late
        namespace: shop
    answer:
      terminal: 'Error from server (Forbidden): error when creating "STDIN": configmaps "late" is forbidden: unable to create new content in namespace shop because it is being terminated'
      code: 403
      status:
        causes: [{field: metadata.namespace, message: namespace shop is being terminated, reason: NamespaceTerminating}]
        message: 'configmaps "late" is forbidden: unable to create new content in namespace shop because it is being terminated'
        reason: Forbidden
      refusal:
        kind: configmaps
        name: late
---
id: namespace-lifecycle/permanent
about: The namespace default stays.
kubernetes: '1.34'
steps:
  - verb: delete
    submitted: |
      apiVersion: v1
      kind: Namespace
      metadata:
        name: default
    answer:
      terminal: 'Error from server (Forbidden): error when deleting "STDIN": namespaces "default" is forbidden: this namespace may not be deleted'
      code: 403
      status:
        causes: []
        message: 'namespaces "default" is forbidden: this namespace may not be deleted'
        reason: Forbidden
      refusal:
        kind: namespaces
        name: default
