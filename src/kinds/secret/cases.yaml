# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: secret/string-data
about: stringData is encoded into data, and never stored.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: web
      stringData:
        word: example
    answer:
      terminal: secret/web created
      code: 201
      object:
        apiVersion: v1
        data: {word: ZXhhbXBsZQ==}
        kind: Secret
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:word: {}}, f:type: {}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        type: Opaque
---
id: secret/tls-keys
about: A TLS Secret needs both of its keys.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: web
      type: kubernetes.io/tls
    answer:
      terminal: |-
        The Secret "web" is invalid: 
        * data[tls.crt]: Required value
        * data[tls.key]: Required value
      code: 422
      status:
        causes: [{field: 'data[tls.crt]', message: Required value, reason: FieldValueRequired}, {field: 'data[tls.key]', message: Required value, reason: FieldValueRequired}]
        reason: Invalid
      refusal:
        kind: Secret
        message: 'Secret "web" is invalid: [<cause>, <cause>]'
        name: web
