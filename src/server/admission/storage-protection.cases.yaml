# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: storage-protection/finalizer
about: A claim gets a finalizer, so a delete only marks it.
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
  - verb: delete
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
      terminal: persistentvolumeclaim "data" deleted from default namespace
      code: 200
      object:
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {creationTimestamp: <time>, deletionGracePeriodSeconds: 0, deletionTimestamp: <time>, finalizers: [kubernetes.io/pvc-protection], managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:accessModes: {}, f:resources: {f:requests: {.: {}, f:storage: {}}}, f:volumeMode: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: data, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeMode: Filesystem}
        status: {phase: Pending}
