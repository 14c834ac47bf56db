# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: mutating-admission-policy/no-delete
about: A delete has no object to mutate.
kubernetes: '1.36'
steps:
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingAdmissionPolicy
      metadata:
        name: a
      spec:
        matchConstraints:
          resourceRules:
          - apiGroups: ['']
            apiVersions: [v1]
            operations: [DELETE]
            resources: [configmaps]
        reinvocationPolicy: Never
        mutations:
        - patchType: ApplyConfiguration
          applyConfiguration:
            expression: "Object{}"
    answer:
      terminal: 'The MutatingAdmissionPolicy "a" is invalid: spec.matchConstraints.resourceRules.operations: Unsupported value: "DELETE": supported values: "*", "CONNECT", "CREATE", "UPDATE"'
      code: 422
      status:
        causes: [{field: spec.matchConstraints.resourceRules.operations, message: 'Unsupported value: "DELETE": supported values: "*", "CONNECT", "CREATE", "UPDATE"', reason: FieldValueNotSupported}]
        message: 'MutatingAdmissionPolicy.admissionregistration.k8s.io "a" is invalid: spec.matchConstraints.resourceRules.operations: Unsupported value: "DELETE": supported values: "*", "CONNECT", "CREATE", "UPDATE"'
        reason: Invalid
      refusal:
        group: admissionregistration.k8s.io
        kind: MutatingAdmissionPolicy
        name: a
---
id: mutating-admission-policy/result-type
about: An apply configuration is an Object, not a map.
kubernetes: '1.36'
steps:
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingAdmissionPolicy
      metadata:
        name: a
      spec:
        matchConstraints:
          resourceRules:
          - apiGroups: ['']
            apiVersions: [v1]
            operations: [CREATE]
            resources: [configmaps]
        reinvocationPolicy: Never
        mutations:
        - patchType: ApplyConfiguration
          applyConfiguration:
            expression: "{'data': {'a': 'b'}}"
    answer:
      terminal: 'The MutatingAdmissionPolicy "a" is invalid: spec.mutations[0].applyConfiguration.expression: Invalid value: "{''data'': {''a'': ''b''}}": must evaluate to Object but got map(string, map(string, string))'
      code: 422
      status:
        causes: [{field: 'spec.mutations[0].applyConfiguration.expression', message: 'Invalid value: "{''data'': {''a'': ''b''}}": must evaluate to Object but got map(string, map(string, string))', reason: FieldValueInvalid}]
        message: 'MutatingAdmissionPolicy.admissionregistration.k8s.io "a" is invalid: spec.mutations[0].applyConfiguration.expression: Invalid value: "{''data'': {''a'': ''b''}}": must evaluate to Object but got map(string, map(string, string))'
        reason: Invalid
      refusal:
        group: admissionregistration.k8s.io
        kind: MutatingAdmissionPolicy
        name: a
