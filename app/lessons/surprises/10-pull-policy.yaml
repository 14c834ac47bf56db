title: A default is set only once
summary: Changing the tag to latest keeps the imagePullPolicy of the earlier tag.
kubernetes: '1.36'
view: { step: 1, tab: object }
steps:
  - verb: apply
    expect: 201
    note: |
      With the tag `1.0`, `imagePullPolicy` defaults to `IfNotPresent`. With `latest` it would be `Always`.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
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
    view:
      tab: object
    expect: 200
    note: |
      Change the tag to `latest`, for which the default pull policy is `Always`.
      ---
      The policy stays `IfNotPresent`. A default fills only an empty field, and this one was filled for the
      earlier tag.
    submitted: &step2 |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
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
              image: example.com/web:latest

  - verb: replace
    expect: 200
    note: |
      A replace sends the field empty, so the default is chosen anew. Writing the policy in the file is safer.
    submitted: *step2
