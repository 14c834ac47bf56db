# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: namespace/terminating
about: It gets a finalizer and a label, and a delete only marks it.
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
---
id: namespace/name-form
about: Its name may hold no dot.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Namespace
      metadata:
        name: shop.eu
    answer:
      terminal: 'The Namespace "shop.eu" is invalid: metadata.name: Invalid value: "shop.eu": must not contain dots'
      code: 422
      status:
        causes: [{field: metadata.name, message: 'Invalid value: "shop.eu": must not contain dots', reason: FieldValueInvalid}]
        message: 'Namespace "shop.eu" is invalid: metadata.name: Invalid value: "shop.eu": must not contain dots'
        reason: Invalid
      refusal:
        kind: Namespace
        name: shop.eu
