# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: priority-class/reserved-prefix
about: Names that start with system- are reserved.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      metadata:
        name: system-mine
      value: 10
    answer:
      terminal: 'The PriorityClass "system-mine" is invalid: metadata.name: Forbidden: priority class names with ''system-'' prefix are reserved for system use only. error: system-mine is not a known system priority class'
      code: 422
      status:
        causes: [{field: metadata.name, message: 'Forbidden: priority class names with ''system-'' prefix are reserved for system use only. error: system-mine is not a known system priority class', reason: FieldValueForbidden}]
        message: 'PriorityClass.scheduling.k8s.io "system-mine" is invalid: metadata.name: Forbidden: priority class names with ''system-'' prefix are reserved for system use only. error: system-mine is not a known system priority class'
        reason: Invalid
      refusal:
        group: scheduling.k8s.io
        kind: PriorityClass
        name: system-mine
---
id: priority-class/value-is-fixed
about: The value never changes.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      metadata:
        name: web
      value: 10
    answer:
      terminal: priorityclass.scheduling.k8s.io/web created
      code: 201
      object:
        apiVersion: scheduling.k8s.io/v1
        kind: PriorityClass
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: scheduling.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:preemptionPolicy: {}, f:value: {}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, resourceVersion: <version-1>, uid: <uid-1>}
        preemptionPolicy: PreemptLowerPriority
        value: 10
  - verb: merge-patch
    submitted: |
      value: 20
    answer:
      terminal: 'The PriorityClass "web" is invalid: value: Forbidden: may not be changed in an update.'
      code: 422
      status:
        causes: [{field: value, message: 'Forbidden: may not be changed in an update.', reason: FieldValueForbidden}]
        message: 'PriorityClass.scheduling.k8s.io "web" is invalid: value: Forbidden: may not be changed in an update.'
        reason: Invalid
      refusal:
        group: scheduling.k8s.io
        kind: PriorityClass
        name: web
