# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: quota/exceeded
about: The server goes by the status of a quota, which a controller fills in.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ResourceQuota
      metadata:
        name: web
      spec:
        hard:
          configmaps: '1'
    answer:
      terminal: resourcequota/web created
      code: 201
      object:
        apiVersion: v1
        kind: ResourceQuota
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:hard: {.: {}, f:configmaps: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {hard: {configmaps: '1'}}
        status: {}
  - verb: merge-patch
    subresource: status
    submitted: |
      status:
        hard:
          configmaps: '1'
        used:
          configmaps: '1'
    answer:
      terminal: resourcequota/web patched
      code: 200
      object:
        apiVersion: v1
        kind: ResourceQuota
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:hard: {.: {}, f:configmaps: {}}}}, manager: kubectl-create, operation: Update, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:status: {f:hard: {.: {}, f:configmaps: {}}, f:used: {.: {}, f:configmaps: {}}}}, manager: kubectl-patch, operation: Update, subresource: status, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
        spec: {hard: {configmaps: '1'}}
        status: {hard: {configmaps: '1'}, used: {configmaps: '1'}}
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        mode: fast
    answer:
      terminal: 'Error from server (Forbidden): error when creating "STDIN": configmaps "settings" is forbidden: exceeded quota: web, requested: configmaps=1, used: configmaps=1, limited: configmaps=1'
      code: 403
      status:
        causes: []
        message: 'configmaps "settings" is forbidden: exceeded quota: web, requested: configmaps=1, used: configmaps=1, limited: configmaps=1'
        reason: Forbidden
      refusal:
        kind: configmaps
        name: settings
