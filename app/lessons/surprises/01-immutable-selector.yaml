title: A Deployment's selector can't change
summary: '"field is immutable" after a version label went into the selector.'
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: apply
    expect: 201
    note: |
      The selector includes the `version` label.
    submitted: &step1 |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        selector:
          matchLabels:
            app: web
            version: v1
        template:
          metadata:
            labels:
              app: web
              version: v1
          spec:
            containers:
            - name: web
              image: example.com/web:1.0

  - verb: apply
    expect: 422
    note: |
      The next release changes `version` in the pod's labels and in the selector.
      ---
      A selector is fixed when the Deployment is created. Even taking `version` out of it is a change.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        selector:
          matchLabels:
            app: web
            version: v2
        template:
          metadata:
            labels:
              app: web
              version: v2
          spec:
            containers:
            - name: web
              image: example.com/web:1.0

  - verb: delete
    expect: 200
    note: |
      To keep the name, delete the Deployment. With `--cascade=orphan` its pods would keep running meanwhile.
    submitted: *step1

  - verb: apply
    expect: 201
    note: |
      Create it again, and select only by labels that never change.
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
              version: v1
          spec:
            containers:
            - name: web
              image: example.com/web:1.0

  - verb: apply
    expect: 200
    note: |
      Now the pod's `version` label is free to move.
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
              version: v2
          spec:
            containers:
            - name: web
              image: example.com/web:1.0
