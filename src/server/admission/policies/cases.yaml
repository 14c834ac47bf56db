# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: policies/deny
about: A bound policy refuses an object for which a validation is false, or fails.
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
        - expression: object.data.mode == 'safe'
    answer:
      terminal: validatingadmissionpolicy.admissionregistration.k8s.io/a created
      code: 201
      object:
        apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingAdmissionPolicy
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: admissionregistration.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:failurePolicy: {}, f:matchConstraints: {}, f:validations: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: a, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {failurePolicy: Fail, matchConstraints: {matchPolicy: Equivalent, namespaceSelector: {}, objectSelector: {}, resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps], scope: '*'}]}, validations: [{expression: object.data.mode == 'safe'}]}
        status: {}
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicyBinding
      metadata:
        name: a
      spec:
        policyName: a
        validationActions: [Deny]
    answer:
      terminal: validatingadmissionpolicybinding.admissionregistration.k8s.io/a created
      code: 201
      object:
        apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingAdmissionPolicyBinding
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: admissionregistration.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:policyName: {}, f:validationActions: {.: {}, v:"Deny": {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: a, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {policyName: a, validationActions: [Deny]}
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: good
      data:
        mode: safe
    answer:
      terminal: configmap/good created
      code: 201
      object:
        apiVersion: v1
        data: {mode: safe}
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:mode: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: good, namespace: default, resourceVersion: <version-3>, uid: <uid-3>}
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: bad
      data:
        mode: fast
    answer:
      terminal: 'The configmaps "bad" is invalid: : ValidatingAdmissionPolicy ''a'' with binding ''a'' denied request: failed expression: object.data.mode == ''safe'''
      code: 422
      status:
        causes: [{message: 'ValidatingAdmissionPolicy ''a'' with binding ''a'' denied request: failed expression: object.data.mode == ''safe'''}]
        message: 'configmaps "bad" is forbidden: ValidatingAdmissionPolicy ''a'' with binding ''a'' denied request: failed expression: object.data.mode == ''safe'''
        reason: Invalid
      refusal:
        kind: configmaps
        name: bad
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: other
      data:
        colour: blue
    answer:
      terminal: 'The configmaps "other" is invalid: : ValidatingAdmissionPolicy ''a'' with binding ''a'' denied request: expression ''object.data.mode == ''safe'''' resulted in error: no such key: mode'
      code: 422
      status:
        causes: [{message: 'ValidatingAdmissionPolicy ''a'' with binding ''a'' denied request: expression ''object.data.mode == ''safe'''' resulted in error: no such key: mode'}]
        message: 'configmaps "other" is forbidden: ValidatingAdmissionPolicy ''a'' with binding ''a'' denied request: expression ''object.data.mode == ''safe'''' resulted in error: no such key: mode'
        reason: Invalid
      refusal:
        kind: configmaps
        name: other
---
id: policies/mutate
about: What a policy adds belongs to no field manager.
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
            expression: "Object{data: {'by': request.userInfo.username}}"
    answer:
      terminal: mutatingadmissionpolicy.admissionregistration.k8s.io/a created
      code: 201
      object:
        apiVersion: admissionregistration.k8s.io/v1
        kind: MutatingAdmissionPolicy
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: admissionregistration.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:failurePolicy: {}, f:matchConstraints: {}, f:mutations: {}, f:reinvocationPolicy: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: a, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {failurePolicy: Fail, matchConstraints: {matchPolicy: Equivalent, namespaceSelector: {}, objectSelector: {}, resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps], scope: '*'}]}, mutations: [{applyConfiguration: {expression: 'Object{data: {''by'': request.userInfo.username}}'}, patchType: ApplyConfiguration}], reinvocationPolicy: Never}
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingAdmissionPolicyBinding
      metadata:
        name: a
      spec:
        policyName: a
    answer:
      terminal: mutatingadmissionpolicybinding.admissionregistration.k8s.io/a created
      code: 201
      object:
        apiVersion: admissionregistration.k8s.io/v1
        kind: MutatingAdmissionPolicyBinding
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: admissionregistration.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:policyName: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: a, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {policyName: a}
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        mode: safe
    answer:
      terminal: configmap/settings created
      code: 201
      object:
        apiVersion: v1
        data: {by: admin, mode: safe}
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:mode: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-3>, uid: <uid-3>}
---
id: policies/json-patch-error
about: A JSON patch creates no missing parent.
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
        - patchType: JSONPatch
          jsonPatch:
            expression: "[JSONPatch{op: 'add', path: '/metadata/labels/a', value: 'b'}]"
    answer:
      terminal: mutatingadmissionpolicy.admissionregistration.k8s.io/a created
      code: 201
      object:
        apiVersion: admissionregistration.k8s.io/v1
        kind: MutatingAdmissionPolicy
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: admissionregistration.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:failurePolicy: {}, f:matchConstraints: {}, f:mutations: {}, f:reinvocationPolicy: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: a, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {failurePolicy: Fail, matchConstraints: {matchPolicy: Equivalent, namespaceSelector: {}, objectSelector: {}, resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps], scope: '*'}]}, mutations: [{jsonPatch: {expression: '[JSONPatch{op: ''add'', path: ''/metadata/labels/a'', value: ''b''}]'}, patchType: JSONPatch}], reinvocationPolicy: Never}
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingAdmissionPolicyBinding
      metadata:
        name: a
      spec:
        policyName: a
    answer:
      terminal: mutatingadmissionpolicybinding.admissionregistration.k8s.io/a created
      code: 201
      object:
        apiVersion: admissionregistration.k8s.io/v1
        kind: MutatingAdmissionPolicyBinding
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: admissionregistration.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:policyName: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: a, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {policyName: a}
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        mode: safe
    answer:
      terminal: 'The configmaps "settings" is invalid: : policy ''a'' with binding ''a'' denied request: JSON Patch: add operation does not apply: doc is missing path: "/metadata/labels/a": missing value'
      code: 403
      status:
        causes: [{message: 'policy ''a'' with binding ''a'' denied request: JSON Patch: add operation does not apply: doc is missing path: "/metadata/labels/a": missing value'}]
        message: 'policy ''a'' with binding ''a'' denied request: JSON Patch: add operation does not apply: doc is missing path: "/metadata/labels/a": missing value'
        reason: Invalid
      refusal:
        kind: configmaps
        name: settings
