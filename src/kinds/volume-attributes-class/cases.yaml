# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: volume-attributes-class/needs-parameters
about: It needs a parameter.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: storage.k8s.io/v1
      kind: VolumeAttributesClass
      metadata:
        name: web
      driverName: disk.example.com
    answer:
      terminal: 'The VolumeAttributesClass "web" is invalid: parameters: Required value: must contain at least one key/value pair'
      code: 422
      status:
        causes: [{field: parameters, message: 'Required value: must contain at least one key/value pair', reason: FieldValueRequired}]
        message: 'VolumeAttributesClass.storage.k8s.io "web" is invalid: parameters: Required value: must contain at least one key/value pair'
        reason: Invalid
      refusal:
        group: storage.k8s.io
        kind: VolumeAttributesClass
        name: web
---
id: volume-attributes-class/parameters-are-fixed
about: Its parameters never change.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: storage.k8s.io/v1
      kind: VolumeAttributesClass
      metadata:
        name: web
      driverName: disk.example.com
      parameters:
        tier: gold
    answer:
      terminal: volumeattributesclass.storage.k8s.io/web created
      code: 201
      object:
        apiVersion: storage.k8s.io/v1
        driverName: disk.example.com
        kind: VolumeAttributesClass
        metadata: {creationTimestamp: <time>, finalizers: [kubernetes.io/vac-protection], managedFields: [{apiVersion: storage.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:driverName: {}, f:parameters: {.: {}, f:tier: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, resourceVersion: <version-1>, uid: <uid-1>}
        parameters: {tier: gold}
  - verb: merge-patch
    submitted: |
      parameters:
        tier: silver
    answer:
      terminal: 'The VolumeAttributesClass "web" is invalid: parameters: Forbidden: updates to parameters are forbidden.'
      code: 422
      status:
        causes: [{field: parameters, message: 'Forbidden: updates to parameters are forbidden.', reason: FieldValueForbidden}]
        message: 'VolumeAttributesClass.storage.k8s.io "web" is invalid: parameters: Forbidden: updates to parameters are forbidden.'
        reason: Invalid
      refusal:
        group: storage.k8s.io
        kind: VolumeAttributesClass
        name: web
