title: A policy sees what the server made of it
summary: A validating policy needs a binding, never sees hostNetwork false, and misses a scale.
kubernetes: '1.36'
view: { step: 0 }
steps:
  - verb: apply
    expect: 201
    note: |
      This policy allows five replicas at most, and no host network.
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicy
      metadata:
        name: small-and-private
      spec:
        matchConstraints:
          resourceRules:
          - apiGroups: [apps]
            apiVersions: [v1]
            operations: [CREATE, UPDATE]
            resources: [deployments]
        validations:
        - expression: object.spec.replicas <= 5
          message: At most five replicas.
        - expression: object.spec.template.spec.hostNetwork == false
          message: No host network.

  - verb: create
    view: { tab: policies }
    expect: 201
    note: |
      Create a Deployment with fifty replicas.
      ---
      A policy does nothing until a binding names it.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: early
      spec:
        replicas: 50
        selector:
          matchLabels:
            app: early
        template:
          metadata:
            labels:
              app: early
          spec:
            containers:
            - name: web
              image: example.com/web:1.0

  - verb: apply
    expect: 201
    note: |
      The binding turns the policy on, and says what a failure leads to: `Deny`, `Warn` or `Audit`.
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicyBinding
      metadata:
        name: small-and-private
      spec:
        policyName: small-and-private
        validationActions: [Deny]

  - verb: create
    view: { tab: policies }
    expect: 422
    note: |
      Two replicas, and `hostNetwork: false` in so many words.
      ---
      The server drops a `hostNetwork` that is false before any policy runs. Reading a field that isn't there is an
      error, and by default an error denies.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            hostNetwork: false
            containers:
            - name: web
              image: example.com/web:1.0

  - verb: apply
    expect: 200
    note: |
      `.?` reads a field that may be absent, and `orValue` gives the fallback.
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicy
      metadata:
        name: small-and-private
      spec:
        matchConstraints:
          resourceRules:
          - apiGroups: [apps]
            apiVersions: [v1]
            operations: [CREATE, UPDATE]
            resources: [deployments]
        validations:
        - expression: object.spec.replicas <= 5
          message: At most five replicas.
        - expression: object.spec.template.spec.?hostNetwork.orValue(false) == false
          message: No host network.

  - verb: create
    view: { tab: policies }
    expect: 201
    note: |
      The same Deployment again.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            hostNetwork: false
            containers:
            - name: web
              image: example.com/web:1.0

  - verb: merge-patch
    view: { tab: policies }
    expect: 422
    note: |
      Patch it to fifty replicas.
      ---
      The policy judges the patched object, whatever the verb.
    submitted: |
      spec:
        replicas: 50

  - verb: merge-patch
    subresource: scale
    view: { tab: policies }
    expect: 200
    note: |
      The same patch through the `scale` subresource, as `kubectl scale` sends it.
      ---
      To a rule, `deployments/scale` is another resource. It needs a policy of its own, as its `object` is a Scale.
    submitted: |
      spec:
        replicas: 50
