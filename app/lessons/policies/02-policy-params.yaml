title: One policy, a limit for each namespace
summary: A policy reads its limit from a ConfigMap, which the server looks for beside the object.
kubernetes: '1.36'
view: { step: 0 }
steps:
  - verb: apply
    expect: 201
    note: |
      `paramKind` says that this policy takes its limit from a ConfigMap, which it reads as `params`. A ConfigMap holds
      only text, hence `int(…)`.
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicy
      metadata:
        name: replica-limit
      spec:
        paramKind:
          apiVersion: v1
          kind: ConfigMap
        matchConstraints:
          resourceRules:
          - apiGroups: [apps]
            apiVersions: [v1]
            operations: [CREATE, UPDATE]
            resources: [deployments]
        validations:
        - expression: object.spec.replicas <= int(params.data.maxReplicas)
          messageExpression: "'At most ' + params.data.maxReplicas + ' replicas here.'"

  - verb: apply
    expect: 201
    note: |
      The binding says which ConfigMap. It names no namespace, so the server looks in that of each object.
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicyBinding
      metadata:
        name: replica-limit
      spec:
        policyName: replica-limit
        validationActions: [Deny]
        paramRef:
          name: limits
          parameterNotFoundAction: Deny

  - verb: apply
    expect: 201
    note: |
      The namespace `test` allows three replicas.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: limits
        namespace: test
      data:
        maxReplicas: '3'

  - verb: apply
    view: { tab: policies }
    expect: 422
    note: |
      Ten replicas in `test`.
      ---
      The message is computed from the param too.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: test
      spec:
        replicas: 10
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
            - name: web
              image: example.com/web:1.0

  - verb: apply
    view: { tab: policies }
    expect: 422
    note: |
      One replica in `shop`, which has no such ConfigMap.
      ---
      `parameterNotFoundAction: Deny` refuses every Deployment there. With `Allow` the policy would be skipped.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
            - name: web
              image: example.com/web:1.0

  - verb: apply
    expect: 201
    note: |
      Give `shop` a limit of twenty.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: limits
        namespace: shop
      data:
        maxReplicas: '20'

  - verb: apply
    view: { tab: policies }
    expect: 201
    note: |
      Ten replicas in `shop`.
      ---
      Whoever may edit that ConfigMap sets the limit. To keep it out of a team's hands, give `paramRef` a `namespace`.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 10
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
            - name: web
              image: example.com/web:1.0
