# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: runtime-class/needs-a-handler
about: It needs a handler.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: node.k8s.io/v1
      kind: RuntimeClass
      metadata:
        name: web
    answer:
      terminal: 'The RuntimeClass "web" is invalid: handler: Invalid value: "": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or ''-'', and must start and end with an alphanumeric character (e.g. ''my-name'',  or ''123-abc'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?'')'
      code: 422
      status:
        causes: [{field: handler, message: 'Invalid value: "": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or ''-'', and must start and end with an alphanumeric character (e.g. ''my-name'',  or ''123-abc'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?'')', reason: FieldValueInvalid}]
        message: 'RuntimeClass.node.k8s.io "web" is invalid: handler: Invalid value: "": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or ''-'', and must start and end with an alphanumeric character (e.g. ''my-name'',  or ''123-abc'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?'')'
        reason: Invalid
      refusal:
        group: node.k8s.io
        kind: RuntimeClass
        name: web
---
id: runtime-class/handler-is-fixed
about: The handler never changes.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: node.k8s.io/v1
      kind: RuntimeClass
      metadata:
        name: web
      handler: runsc
    answer:
      terminal: runtimeclass.node.k8s.io/web created
      code: 201
      object:
        apiVersion: node.k8s.io/v1
        handler: runsc
        kind: RuntimeClass
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: node.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:handler: {}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: merge-patch
    submitted: |
      handler: kata
    answer:
      terminal: 'The RuntimeClass "web" is invalid: handler: Invalid value: "kata": field is immutable'
      code: 422
      status:
        causes: [{field: handler, message: 'Invalid value: "kata": field is immutable', reason: FieldValueInvalid}]
        message: 'RuntimeClass.node.k8s.io "web" is invalid: handler: Invalid value: "kata": field is immutable'
        reason: Invalid
      refusal:
        group: node.k8s.io
        kind: RuntimeClass
        name: web
