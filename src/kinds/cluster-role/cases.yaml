# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: cluster-role/rule-needs-verbs
about: A rule without verbs is refused.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: web
      rules:
        - apiGroups:
            - ''
          resources:
            - pods
    answer:
      terminal: 'The ClusterRole "web" is invalid: rules[0].verbs: Required value: verbs must contain at least one value'
      code: 422
      status:
        causes: [{field: 'rules[0].verbs', message: 'Required value: verbs must contain at least one value', reason: FieldValueRequired}]
        message: 'ClusterRole.rbac.authorization.k8s.io "web" is invalid: rules[0].verbs: Required value: verbs must contain at least one value'
        reason: Invalid
      refusal:
        group: rbac.authorization.k8s.io
        kind: ClusterRole
        name: web
---
id: cluster-role/urls-or-resources
about: One rule is about resources or about URLs, never both.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: web
      rules:
        - apiGroups:
            - ''
          resources:
            - pods
          nonResourceURLs:
            - /healthz
          verbs:
            - get
    answer:
      terminal: 'The ClusterRole "web" is invalid: rules[0].nonResourceURLs: Invalid value: ["/healthz"]: rules cannot apply to both regular resources and non-resource URLs'
      code: 422
      status:
        causes: [{field: 'rules[0].nonResourceURLs', message: 'Invalid value: ["/healthz"]: rules cannot apply to both regular resources and non-resource URLs', reason: FieldValueInvalid}]
        message: 'ClusterRole.rbac.authorization.k8s.io "web" is invalid: rules[0].nonResourceURLs: Invalid value: ["/healthz"]: rules cannot apply to both regular resources and non-resource URLs'
        reason: Invalid
      refusal:
        group: rbac.authorization.k8s.io
        kind: ClusterRole
        name: web
