# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: resource-quota/whole-counts
about: A count of objects is a whole number.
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
          pods: '1.5'
    answer:
      terminal: 'The ResourceQuota "web" is invalid: spec.hard[pods]: Invalid value: "1500m": must be an integer'
      code: 422
      status:
        causes: [{field: 'spec.hard[pods]', message: 'Invalid value: "1500m": must be an integer', reason: FieldValueInvalid}]
        message: 'ResourceQuota "web" is invalid: spec.hard[pods]: Invalid value: "1500m": must be an integer'
        reason: Invalid
      refusal:
        kind: ResourceQuota
        name: web
---
id: resource-quota/scope-limits-resources
about: Best-effort Pods have no CPU to count.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ResourceQuota
      metadata:
        name: web
      spec:
        scopes:
          - BestEffort
        hard:
          cpu: '1'
    answer:
      terminal: 'The ResourceQuota "web" is invalid: spec.scopes: Invalid value: ["BestEffort"]: unsupported scope applied to resource'
      code: 422
      status:
        causes: [{field: spec.scopes, message: 'Invalid value: ["BestEffort"]: unsupported scope applied to resource', reason: FieldValueInvalid}]
        message: 'ResourceQuota "web" is invalid: spec.scopes: Invalid value: ["BestEffort"]: unsupported scope applied to resource'
        reason: Invalid
      refusal:
        kind: ResourceQuota
        name: web
