# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: csi-driver/attach-is-fixed
about: attachRequired is true by default, and never changes.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: storage.k8s.io/v1
      kind: CSIDriver
      metadata:
        name: disk.example.com
      spec: {}
    answer:
      terminal: csidriver.storage.k8s.io/disk.example.com created
      code: 201
      object:
        apiVersion: storage.k8s.io/v1
        kind: CSIDriver
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: storage.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:attachRequired: {}, f:fsGroupPolicy: {}, f:podInfoOnMount: {}, f:requiresRepublish: {}, f:seLinuxMount: {}, f:storageCapacity: {}, f:volumeLifecycleModes: {.: {}, v:"Persistent": {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: disk.example.com, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {attachRequired: true, fsGroupPolicy: ReadWriteOnceWithFSType, podInfoOnMount: false, requiresRepublish: false, seLinuxMount: false, storageCapacity: false, volumeLifecycleModes: [Persistent]}
  - verb: merge-patch
    submitted: |
      spec:
        attachRequired: false
    answer:
      terminal: 'The CSIDriver "disk.example.com" is invalid: spec.attachedRequired: Invalid value: false: field is immutable'
      code: 422
      status:
        causes: [{field: spec.attachedRequired, message: 'Invalid value: false: field is immutable', reason: FieldValueInvalid}]
        message: 'CSIDriver.storage.k8s.io "disk.example.com" is invalid: spec.attachedRequired: Invalid value: false: field is immutable'
        reason: Invalid
      refusal:
        group: storage.k8s.io
        kind: CSIDriver
        name: disk.example.com
---
id: csi-driver/lifecycle-modes
about: There are two lifecycle modes.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: storage.k8s.io/v1
      kind: CSIDriver
      metadata:
        name: disk.example.com
      spec:
        volumeLifecycleModes:
          - Forever
    answer:
      terminal: 'The CSIDriver "disk.example.com" is invalid: spec.volumeLifecycleModes: Unsupported value: "Forever": supported values: "Persistent", "Ephemeral"'
      code: 422
      status:
        causes: [{field: spec.volumeLifecycleModes, message: 'Unsupported value: "Forever": supported values: "Persistent", "Ephemeral"', reason: FieldValueNotSupported}]
        message: 'CSIDriver.storage.k8s.io "disk.example.com" is invalid: spec.volumeLifecycleModes: Unsupported value: "Forever": supported values: "Persistent", "Ephemeral"'
        reason: Invalid
      refusal:
        group: storage.k8s.io
        kind: CSIDriver
        name: disk.example.com
