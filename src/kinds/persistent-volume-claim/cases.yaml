# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: persistent-volume-claim/needs-storage
about: It must ask for an amount of storage.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: web
      spec:
        accessModes:
          - ReadWriteOnce
    answer:
      terminal: 'The PersistentVolumeClaim "web" is invalid: spec.resources[storage]: Required value'
      code: 422
      status:
        causes: [{field: 'spec.resources[storage]', message: Required value, reason: FieldValueRequired}]
        message: 'PersistentVolumeClaim "web" is invalid: spec.resources[storage]: Required value'
        reason: Invalid
      refusal:
        kind: PersistentVolumeClaim
        name: web
---
id: persistent-volume-claim/spec-is-fixed
about: Its access modes never change.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
    answer:
      terminal: persistentvolumeclaim/data created
      code: 201
      object:
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {creationTimestamp: <time>, finalizers: [kubernetes.io/pvc-protection], managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:accessModes: {}, f:resources: {f:requests: {.: {}, f:storage: {}}}, f:volumeMode: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: data, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeMode: Filesystem}
        status: {phase: Pending}
  - verb: merge-patch
    submitted: |
      spec:
        accessModes:
          - ReadWriteMany
    answer:
      terminal: |-
        The PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
        @@ -1,6 +1,6 @@
         {
          "AccessModes": [
        -  "ReadWriteOnce"
        +  "ReadWriteMany"
          ],
          "Selector": null,
          "Resources": {
      code: 422
      status:
        causes: [{field: spec, message: 'Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims«…»', reason: FieldValueForbidden}]
        message: 'PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims«…»'
        reason: Invalid
      refusal:
        kind: PersistentVolumeClaim
        name: data
