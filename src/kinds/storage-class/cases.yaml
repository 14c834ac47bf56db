# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: storage-class/needs-a-provisioner
about: It needs a provisioner.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: web
    answer:
      terminal: 'The StorageClass "web" is invalid: provisioner: Required value'
      code: 422
      status:
        causes: [{field: provisioner, message: Required value, reason: FieldValueRequired}]
        message: 'StorageClass.storage.k8s.io "web" is invalid: provisioner: Required value'
        reason: Invalid
      refusal:
        group: storage.k8s.io
        kind: StorageClass
        name: web
---
id: storage-class/parameters-are-fixed
about: Its parameters never change.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: web
      provisioner: disk.example.com
      parameters:
        type: ssd
    answer:
      terminal: storageclass.storage.k8s.io/web created
      code: 201
      object:
        apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: storage.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:parameters: {.: {}, f:type: {}}, f:provisioner: {}, f:reclaimPolicy: {}, f:volumeBindingMode: {}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, resourceVersion: <version-1>, uid: <uid-1>}
        parameters: {type: ssd}
        provisioner: disk.example.com
        reclaimPolicy: Delete
        volumeBindingMode: Immediate
  - verb: merge-patch
    submitted: |
      parameters:
        type: hdd
    answer:
      terminal: 'The StorageClass "web" is invalid: parameters: Forbidden: updates to parameters are forbidden.'
      code: 422
      status:
        causes: [{field: parameters, message: 'Forbidden: updates to parameters are forbidden.', reason: FieldValueForbidden}]
        message: 'StorageClass.storage.k8s.io "web" is invalid: parameters: Forbidden: updates to parameters are forbidden.'
        reason: Invalid
      refusal:
        group: storage.k8s.io
        kind: StorageClass
        name: web
