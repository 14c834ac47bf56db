# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: lease/duration
about: The duration must be positive.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata:
        name: web
      spec:
        leaseDurationSeconds: 0
    answer:
      terminal: 'The Lease "web" is invalid: spec.leaseDurationSeconds: Invalid value: 0: must be greater than 0'
      code: 422
      status:
        causes: [{field: spec.leaseDurationSeconds, message: 'Invalid value: 0: must be greater than 0', reason: FieldValueInvalid}]
        message: 'Lease.coordination.k8s.io "web" is invalid: spec.leaseDurationSeconds: Invalid value: 0: must be greater than 0'
        reason: Invalid
      refusal:
        group: coordination.k8s.io
        kind: Lease
        name: web
---
id: lease/put-creates
about: A PUT to a new name creates it.
kubernetes: '1.34'
steps:
  - verb: put
    submitted: |
      apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata:
        name: web
      spec:
        holderIdentity: one
    answer:
      code: 201
      object:
        apiVersion: coordination.k8s.io/v1
        kind: Lease
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: coordination.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:holderIdentity: {}}}, manager: client, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {holderIdentity: one}
