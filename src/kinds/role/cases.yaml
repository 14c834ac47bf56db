# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: role/needs-groups
about: A rule must name its API groups; the core group is "".
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata:
        name: web
      rules:
        - resources:
            - pods
          verbs:
            - get
    answer:
      terminal: 'The Role "web" is invalid: rules[0].apiGroups: Required value: resource rules must supply at least one api group'
      code: 422
      status:
        causes: [{field: 'rules[0].apiGroups', message: 'Required value: resource rules must supply at least one api group', reason: FieldValueRequired}]
        message: 'Role.rbac.authorization.k8s.io "web" is invalid: rules[0].apiGroups: Required value: resource rules must supply at least one api group'
        reason: Invalid
      refusal:
        group: rbac.authorization.k8s.io
        kind: Role
        name: web
---
id: role/no-urls
about: Only a ClusterRole can grant URLs.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata:
        name: web
      rules:
        - nonResourceURLs:
            - /healthz
          verbs:
            - get
    answer:
      terminal: 'The Role "web" is invalid: rules[0].nonResourceURLs: Invalid value: ["/healthz"]: namespaced rules cannot apply to non-resource URLs'
      code: 422
      status:
        causes: [{field: 'rules[0].nonResourceURLs', message: 'Invalid value: ["/healthz"]: namespaced rules cannot apply to non-resource URLs', reason: FieldValueInvalid}]
        message: 'Role.rbac.authorization.k8s.io "web" is invalid: rules[0].nonResourceURLs: Invalid value: ["/healthz"]: namespaced rules cannot apply to non-resource URLs'
        reason: Invalid
      refusal:
        group: rbac.authorization.k8s.io
        kind: Role
        name: web
