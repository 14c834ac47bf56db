# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: role-binding/role-is-fixed
about: A user gets its API group, and the role never changes.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata:
        name: web
      roleRef:
        apiGroup: rbac.authorization.k8s.io
        kind: Role
        name: view
      subjects:
        - kind: User
          name: deployer
    answer:
      terminal: rolebinding.rbac.authorization.k8s.io/web created
      code: 201
      object:
        apiVersion: rbac.authorization.k8s.io/v1
        kind: RoleBinding
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: rbac.authorization.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:roleRef: {}, f:subjects: {}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: view}
        subjects: [{apiGroup: rbac.authorization.k8s.io, kind: User, name: deployer}]
  - verb: merge-patch
    submitted: |
      roleRef:
        name: edit
    answer:
      terminal: 'The RoleBinding "web" is invalid: roleRef: Invalid value: {"APIGroup":"rbac.authorization.k8s.io","Kind":"Role","Name":"edit"}: cannot change roleRef'
      code: 422
      status:
        causes: [{field: roleRef, message: 'Invalid value: «…»: cannot change roleRef', reason: FieldValueInvalid}]
        message: 'RoleBinding.rbac.authorization.k8s.io "web" is invalid: roleRef: Invalid value: «…»: cannot change roleRef'
        reason: Invalid
      refusal:
        group: rbac.authorization.k8s.io
        kind: RoleBinding
        name: web
---
id: role-binding/subject-kind
about: There are three kinds of subject.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata:
        name: web
      roleRef:
        apiGroup: rbac.authorization.k8s.io
        kind: Role
        name: view
      subjects:
        - kind: Team
          name: web
    answer:
      terminal: 'The RoleBinding "web" is invalid: subjects[0].kind: Unsupported value: "Team": supported values: "ServiceAccount", "User", "Group"'
      code: 422
      status:
        causes: [{field: 'subjects[0].kind', message: 'Unsupported value: "Team": supported values: "ServiceAccount", "User", "Group"', reason: FieldValueNotSupported}]
        message: 'RoleBinding.rbac.authorization.k8s.io "web" is invalid: subjects[0].kind: Unsupported value: "Team": supported values: "ServiceAccount", "User", "Group"'
        reason: Invalid
      refusal:
        group: rbac.authorization.k8s.io
        kind: RoleBinding
        name: web
