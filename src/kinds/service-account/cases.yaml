# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: service-account/secrets-keep-names
about: Of a reference to a Secret only the name is kept.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ServiceAccount
      metadata:
        name: web
      secrets:
        - name: token
          namespace: other
    answer:
      terminal: serviceaccount/web created
      code: 201
      object:
        apiVersion: v1
        kind: ServiceAccount
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:secrets: {.: {}, 'k:{"name":"token"}': {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        secrets: [{name: token}]
---
id: service-account/name-form
about: Its name is in lower case.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ServiceAccount
      metadata:
        name: Web
    answer:
      terminal: 'The ServiceAccount "Web" is invalid: metadata.name: Invalid value: "Web": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character (e.g. ''example.com'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'')'
      code: 422
      status:
        causes: [{field: metadata.name, message: 'Invalid value: "Web": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character (e.g. ''example.com'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'')', reason: FieldValueInvalid}]
        message: 'ServiceAccount "Web" is invalid: metadata.name: Invalid value: "Web": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character (e.g. ''example.com'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'')'
        reason: Invalid
      refusal:
        kind: ServiceAccount
        name: Web
