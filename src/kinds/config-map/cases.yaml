# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: config-map/key-form
about: A key may hold no slash.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        conf/app.ini: x
    answer:
      terminal: 'The ConfigMap "settings" is invalid: data[conf/app.ini]: Invalid value: "conf/app.ini": a valid config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+'')'
      code: 422
      status:
        causes: [{field: 'data[conf/app.ini]', message: 'Invalid value: "conf/app.ini": a valid config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+'')', reason: FieldValueInvalid}]
        message: 'ConfigMap "settings" is invalid: data[conf/app.ini]: Invalid value: "conf/app.ini": a valid config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+'')'
        reason: Invalid
      refusal:
        kind: ConfigMap
        name: settings
---
id: config-map/immutable
about: Once immutable, its data is fixed.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: web
      immutable: true
      data:
        mode: fast
    answer:
      terminal: configmap/web created
      code: 201
      object:
        apiVersion: v1
        data: {mode: fast}
        immutable: true
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:mode: {}}, f:immutable: {}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: merge-patch
    submitted: |
      data:
        mode: slow
    answer:
      terminal: 'The ConfigMap "web" is invalid: data: Forbidden: field is immutable when `immutable` is set'
      code: 422
      status:
        causes: [{field: data, message: 'Forbidden: field is immutable when `immutable` is set', reason: FieldValueForbidden}]
        message: 'ConfigMap "web" is invalid: data: Forbidden: field is immutable when `immutable` is set'
        reason: Invalid
      refusal:
        kind: ConfigMap
        name: web
