# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: pod-disruption-budget/one-bound
about: It takes minAvailable or maxUnavailable, not both.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata:
        name: web
      spec:
        selector:
          matchLabels:
            app: web
        minAvailable: 1
        maxUnavailable: 1
    answer:
      terminal: 'The PodDisruptionBudget "web" is invalid: spec: Invalid value: {"MinAvailable":1,"Selector":{"matchLabels":{"app":"web"}},"MaxUnavailable":1,"UnhealthyPodEvictionPolicy":null}: minAvailable and maxUnavailable cannot be both set'
      code: 422
      status:
        causes: [{field: spec, message: 'Invalid value: «…»: minAvailable and maxUnavailable cannot be both set', reason: FieldValueInvalid}]
        message: 'PodDisruptionBudget.policy "web" is invalid: spec: Invalid value: «…»: minAvailable and maxUnavailable cannot be both set'
        reason: Invalid
      refusal:
        group: policy
        kind: PodDisruptionBudget
        name: web
---
id: pod-disruption-budget/percentage
about: A percentage is 100 at most.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata:
        name: web
      spec:
        selector:
          matchLabels:
            app: web
        minAvailable: 150%
    answer:
      terminal: 'The PodDisruptionBudget "web" is invalid: spec.minAvailable: Invalid value: "150%": must not be greater than 100%'
      code: 422
      status:
        causes: [{field: spec.minAvailable, message: 'Invalid value: "150%": must not be greater than 100%', reason: FieldValueInvalid}]
        message: 'PodDisruptionBudget.policy "web" is invalid: spec.minAvailable: Invalid value: "150%": must not be greater than 100%'
        reason: Invalid
      refusal:
        group: policy
        kind: PodDisruptionBudget
        name: web
