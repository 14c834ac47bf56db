# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: limit-range/defaults-from-max
about: The maximum becomes the default limit, and that the default request.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: LimitRange
      metadata:
        name: web
      spec:
        limits:
          - type: Container
            max:
              cpu: '2'
    answer:
      terminal: limitrange/web created
      code: 201
      object:
        apiVersion: v1
        kind: LimitRange
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:limits: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {limits: [{default: {cpu: '2'}, defaultRequest: {cpu: '2'}, max: {cpu: '2'}, type: Container}]}
---
id: limit-range/min-above-max
about: The minimum may not lie above the maximum.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: LimitRange
      metadata:
        name: web
      spec:
        limits:
          - type: Pod
            min:
              cpu: '3'
            max:
              cpu: '2'
    answer:
      terminal: 'The LimitRange "web" is invalid: spec.limits[0].min[cpu]: Invalid value: "3": min value 3 is greater than max value 2'
      code: 422
      status:
        causes: [{field: 'spec.limits[0].min[cpu]', message: 'Invalid value: "3": min value 3 is greater than max value 2', reason: FieldValueInvalid}]
        message: 'LimitRange "web" is invalid: spec.limits[0].min[cpu]: Invalid value: "3": min value 3 is greater than max value 2'
        reason: Invalid
      refusal:
        kind: LimitRange
        name: web
