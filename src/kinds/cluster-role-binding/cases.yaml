# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: cluster-role-binding/only-cluster-roles
about: It can only point to a ClusterRole.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata:
        name: web
      roleRef:
        apiGroup: rbac.authorization.k8s.io
        kind: Role
        name: view
    answer:
      terminal: 'The ClusterRoleBinding "web" is invalid: roleRef.kind: Unsupported value: "Role": supported values: "ClusterRole"'
      code: 422
      status:
        causes: [{field: roleRef.kind, message: 'Unsupported value: "Role": supported values: "ClusterRole"', reason: FieldValueNotSupported}]
        message: 'ClusterRoleBinding.rbac.authorization.k8s.io "web" is invalid: roleRef.kind: Unsupported value: "Role": supported values: "ClusterRole"'
        reason: Invalid
      refusal:
        group: rbac.authorization.k8s.io
        kind: ClusterRoleBinding
        name: web
---
id: cluster-role-binding/account-needs-namespace
about: A ServiceAccount subject must name its namespace.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata:
        name: web
      roleRef:
        apiGroup: rbac.authorization.k8s.io
        kind: ClusterRole
        name: view
      subjects:
        - kind: ServiceAccount
          name: web
    answer:
      terminal: 'The ClusterRoleBinding "web" is invalid: subjects[0].namespace: Required value'
      code: 422
      status:
        causes: [{field: 'subjects[0].namespace', message: Required value, reason: FieldValueRequired}]
        message: 'ClusterRoleBinding.rbac.authorization.k8s.io "web" is invalid: subjects[0].namespace: Required value'
        reason: Invalid
      refusal:
        group: rbac.authorization.k8s.io
        kind: ClusterRoleBinding
        name: web
