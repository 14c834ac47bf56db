# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: mutating-admission-policy-binding/needs-a-policy-name
about: A binding must name a policy.
kubernetes: '1.36'
steps:
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingAdmissionPolicyBinding
      metadata:
        name: a
      spec:
        matchResources: {}
    answer:
      terminal: 'The MutatingAdmissionPolicyBinding "a" is invalid: spec.policyName: Required value'
      code: 422
      status:
        causes: [{field: spec.policyName, message: Required value, reason: FieldValueRequired}]
        message: 'MutatingAdmissionPolicyBinding.admissionregistration.k8s.io "a" is invalid: spec.policyName: Required value'
        reason: Invalid
      refusal:
        group: admissionregistration.k8s.io
        kind: MutatingAdmissionPolicyBinding
        name: a
---
id: mutating-admission-policy-binding/policy-may-be-missing
about: The policy that it names doesn't have to exist.
kubernetes: '1.36'
steps:
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingAdmissionPolicyBinding
      metadata:
        name: a
      spec:
        policyName: missing
    answer:
      terminal: mutatingadmissionpolicybinding.admissionregistration.k8s.io/a created
      code: 201
      object:
        apiVersion: admissionregistration.k8s.io/v1
        kind: MutatingAdmissionPolicyBinding
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: admissionregistration.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:policyName: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: a, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {policyName: missing}
