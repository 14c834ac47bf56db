# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: default-storage-class/fills-in-the-class
about: A claim with no class gets the default one.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: disk
        annotations:
          storageclass.kubernetes.io/is-default-class: 'true'
      provisioner: disk.example.com
    answer:
      terminal: storageclass.storage.k8s.io/disk created
      code: 201
      object:
        apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata: {annotations: {storageclass.kubernetes.io/is-default-class: 'true'}, creationTimestamp: <time>, managedFields: [{apiVersion: storage.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:storageclass.kubernetes.io/is-default-class: {}}}, f:provisioner: {}, f:reclaimPolicy: {}, f:volumeBindingMode: {}}, manager: kubectl-create, operation: Update, time: <time>}], name: disk, resourceVersion: <version-1>, uid: <uid-1>}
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
        metadata: {creationTimestamp: <time>, finalizers: [kubernetes.io/pvc-protection], managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:accessModes: {}, f:resources: {f:requests: {.: {}, f:storage: {}}}, f:volumeMode: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: data, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk, volumeMode: Filesystem}
        status: {phase: Pending}
