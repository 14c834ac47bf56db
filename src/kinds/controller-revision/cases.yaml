# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: controller-revision/needs-data
about: It must hold data.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: apps/v1
      kind: ControllerRevision
      metadata:
        name: web
      revision: 1
    answer:
      terminal: 'The ControllerRevision "web" is invalid: data: Required value: data is mandatory'
      code: 422
      status:
        causes: [{field: data, message: 'Required value: data is mandatory', reason: FieldValueRequired}]
        message: 'ControllerRevision.apps "web" is invalid: data: Required value: data is mandatory'
        reason: Invalid
      refusal:
        group: apps
        kind: ControllerRevision
        name: web
---
id: controller-revision/data-is-fixed
about: Its data never changes.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: apps/v1
      kind: ControllerRevision
      metadata:
        name: web
      revision: 1
      data:
        size: 1
    answer:
      terminal: controllerrevision.apps/web created
      code: 201
      object:
        apiVersion: apps/v1
        data: {size: 1}
        kind: ControllerRevision
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: apps/v1, fieldsType: FieldsV1, fieldsV1: {f:data: {}, f:revision: {}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        revision: 1
  - verb: merge-patch
    submitted: |
      data:
        size: 2
    answer:
      terminal: 'The ControllerRevision "web" is invalid: data: Invalid value: {"size":2}: field is immutable'
      code: 422
      status:
        causes: [{field: data, message: 'Invalid value: {"size":2}: field is immutable', reason: FieldValueInvalid}]
        message: 'ControllerRevision.apps "web" is invalid: data: Invalid value: {"size":2}: field is immutable'
        reason: Invalid
      refusal:
        group: apps
        kind: ControllerRevision
        name: web
