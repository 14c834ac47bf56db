# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: validating-admission-policy/defaults
about: A policy fails closed, and matches every namespace and object.
kubernetes: '1.36'
steps:
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicy
      metadata:
        name: a
      spec:
        matchConstraints:
          resourceRules:
          - apiGroups: ['']
            apiVersions: [v1]
            operations: [CREATE]
            resources: [configmaps]
        validations:
        - expression: 'true'
    answer:
      terminal: validatingadmissionpolicy.admissionregistration.k8s.io/a created
      code: 201
      object:
        apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingAdmissionPolicy
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: admissionregistration.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:failurePolicy: {}, f:matchConstraints: {}, f:validations: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: a, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {failurePolicy: Fail, matchConstraints: {matchPolicy: Equivalent, namespaceSelector: {}, objectSelector: {}, resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps], scope: '*'}]}, validations: [{expression: 'true'}]}
        status: {}
---
id: validating-admission-policy/compile-errors
about: An expression must compile, and its type must be known to be bool.
kubernetes: '1.36'
steps:
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicy
      metadata:
        name: a
      spec:
        matchConstraints:
          resourceRules:
          - apiGroups: ['']
            apiVersions: [v1]
            operations: [CREATE]
            resources: [configmaps]
        validations:
        - expression: self.data.size() > 0
        - expression: object.immutable
    answer:
      terminal: |-
        The ValidatingAdmissionPolicy "a" is invalid: 
        * spec.validations[0].expression: Invalid value: "self.data.size() > 0": compilation failed: ERROR: <input>:1:1: undeclared reference to 'self' (in container '')
         | self.data.size() > 0
         | ^
        * spec.validations[1].expression: Invalid value: "object.immutable": must evaluate to bool but got dyn
      code: 422
      status:
        causes: [{field: 'spec.validations[0].expression', message: "Invalid value: \"self.data.size() > 0\": compilation failed: ERROR: <input>:1:1: undeclared reference to 'self' (in container '')\n | self.data.size() > 0\n | ^", reason: FieldValueInvalid}, {field: 'spec.validations[1].expression', message: 'Invalid value: "object.immutable": must evaluate to bool but got dyn', reason: FieldValueInvalid}]
        reason: Invalid
      refusal:
        group: admissionregistration.k8s.io
        kind: ValidatingAdmissionPolicy
        message: 'ValidatingAdmissionPolicy.admissionregistration.k8s.io "a" is invalid: [<cause>, <cause>]'
        name: a
