# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: validating-admission-policy-binding/actions
about: A binding may not both deny and warn.
kubernetes: '1.36'
steps:
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicyBinding
      metadata:
        name: a
      spec:
        policyName: a
        validationActions: [Deny, Warn]
    answer:
      terminal: 'The ValidatingAdmissionPolicyBinding "a" is invalid: spec.validationActions: Invalid value: ["Deny","Warn"]: must not contain both Deny and Warn (repeating the same validation failure information in the API response and headers serves no purpose)'
      code: 422
      status:
        causes: [{field: spec.validationActions, message: 'Invalid value: ["Deny","Warn"]: must not contain both Deny and Warn (repeating the same validation failure information in the API response and headers serves no purpose)', reason: FieldValueInvalid}]
        message: 'ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io "a" is invalid: spec.validationActions: Invalid value: ["Deny","Warn"]: must not contain both Deny and Warn (repeating the same validation failure information in the API response and headers serves no purpose)'
        reason: Invalid
      refusal:
        group: admissionregistration.k8s.io
        kind: ValidatingAdmissionPolicyBinding
        name: a
---
id: validating-admission-policy-binding/param-ref
about: A paramRef must say what happens if it finds nothing.
kubernetes: '1.36'
steps:
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicyBinding
      metadata:
        name: a
      spec:
        policyName: a
        validationActions: [Deny]
        paramRef:
          name: limits
    answer:
      terminal: 'The ValidatingAdmissionPolicyBinding "a" is invalid: spec.paramRef.parameterNotFoundAction: Required value'
      code: 422
      status:
        causes: [{field: spec.paramRef.parameterNotFoundAction, message: Required value, reason: FieldValueRequired}]
        message: 'ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io "a" is invalid: spec.paramRef.parameterNotFoundAction: Required value'
        reason: Invalid
      refusal:
        group: admissionregistration.k8s.io
        kind: ValidatingAdmissionPolicyBinding
        name: a
