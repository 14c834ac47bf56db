# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: claim-resize/class-must-allow
about: A bound claim grows only if its class allows that.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: disk
      provisioner: disk.example.com
    answer:
      terminal: storageclass.storage.k8s.io/disk created
      code: 201
      object:
        apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: storage.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:provisioner: {}, f:reclaimPolicy: {}, f:volumeBindingMode: {}}, manager: kubectl-create, operation: Update, time: <time>}], name: disk, resourceVersion: <version-1>, uid: <uid-1>}
        provisioner: disk.example.com
        reclaimPolicy: Delete
        volumeBindingMode: Immediate
  - verb: create
    submitted: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        storageClassName: disk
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
        metadata: {creationTimestamp: <time>, finalizers: [kubernetes.io/pvc-protection], managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:accessModes: {}, f:resources: {f:requests: {.: {}, f:storage: {}}}, f:storageClassName: {}, f:volumeMode: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: data, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk, volumeMode: Filesystem}
        status: {phase: Pending}
  - verb: merge-patch
    subresource: status
    submitted: |
      status:
        phase: Bound
        capacity:
          storage: 1Gi
    answer:
      terminal: persistentvolumeclaim/data patched
      code: 200
      object:
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {creationTimestamp: <time>, finalizers: [kubernetes.io/pvc-protection], managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:accessModes: {}, f:resources: {f:requests: {.: {}, f:storage: {}}}, f:storageClassName: {}, f:volumeMode: {}}}, manager: kubectl-create, operation: Update, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:status: {f:capacity: {.: {}, f:storage: {}}, f:phase: {}}}, manager: kubectl-patch, operation: Update, subresource: status, time: <time>}], name: data, namespace: default, resourceVersion: <version-3>, uid: <uid-2>}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk, volumeMode: Filesystem}
        status: {capacity: {storage: 1Gi}, phase: Bound}
  - verb: merge-patch
    submitted: |
      spec:
        resources:
          requests:
            storage: 2Gi
    answer:
      terminal: 'Error from server (Forbidden): persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize'
      code: 403
      status:
        causes: []
        message: 'persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize'
        reason: Forbidden
      refusal:
        kind: persistentvolumeclaims
        name: data
