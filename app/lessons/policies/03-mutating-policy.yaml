title: A policy adds a sidecar
summary: A mutation may not set a list of arguments, and what it adds has no owner.
kubernetes: '1.36'
view: { step: 0 }
steps:
  - verb: apply
    expect: 201
    note: |
      This mutating policy merges a sidecar into each new Pod. The server checks its syntax now, and its fields only
      when a Pod comes.
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingAdmissionPolicy
      metadata:
        name: sidecar
      spec:
        matchConstraints:
          resourceRules:
          - apiGroups: ['']
            apiVersions: [v1]
            operations: [CREATE]
            resources: [pods]
        reinvocationPolicy: Never
        mutations:
        - patchType: ApplyConfiguration
          applyConfiguration:
            expression: |
              Object{
                spec: Object.spec{
                  initContainers: [Object.spec.initContainers{
                    name: 'proxy',
                    image: 'example.com/proxy:1.0',
                    args: ['--port=15001'],
                    restartPolicy: 'Always'
                  }]
                }
              }

  - verb: apply
    expect: 201
    note: |
      Like a validating policy, it needs a binding.
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingAdmissionPolicyBinding
      metadata:
        name: sidecar
      spec:
        policyName: sidecar

  - verb: create
    view: { tab: policies }
    expect: 403
    note: |
      Create a Pod.
      ---
      `args` is an atomic list, and an apply configuration may never set one. A mutation with `patchType: JSONPatch` may.
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        containers:
        - name: web
          image: example.com/web:1.0

  - verb: apply
    expect: 200
    note: |
      Leave the arguments to the image.
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingAdmissionPolicy
      metadata:
        name: sidecar
      spec:
        matchConstraints:
          resourceRules:
          - apiGroups: ['']
            apiVersions: [v1]
            operations: [CREATE]
            resources: [pods]
        reinvocationPolicy: Never
        mutations:
        - patchType: ApplyConfiguration
          applyConfiguration:
            expression: |
              Object{
                spec: Object.spec{
                  initContainers: [Object.spec.initContainers{
                    name: 'proxy',
                    image: 'example.com/proxy:1.0',
                    restartPolicy: 'Always'
                  }]
                }
              }

  - verb: create
    view: { tab: trace }
    expect: 201
    note: |
      The same Pod again.
      ---
      The sidecar is there. After a mutation the server fills in the defaults and runs its own plugins again, so the
      sidecar has a pull policy and the service account's token too.
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        containers:
        - name: web
          image: example.com/web:1.0

  - verb: create
    view: { tab: owners }
    expect: 201
    note: |
      Who owns the sidecar's fields?
      ---
      Nobody. The server records the owners before admission, so what a policy adds is in no entry of `managedFields`.
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: api
      spec:
        containers:
        - name: web
          image: example.com/web:1.0
