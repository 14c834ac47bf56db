title: Recreate trips over a default
summary: Server-side apply fails on a rollingUpdate block that nobody wrote.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: server-side-apply
    expect: 201
    note: |
      The file names no strategy, so the server fills in `RollingUpdate` and a `rollingUpdate` block.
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

  - verb: server-side-apply
    expect: 422
    note: |
      Switch the strategy to `Recreate`.
      ---
      The server filled in a `rollingUpdate` block when the Deployment was created. Nobody owns it, so the apply
      leaves it there, and `Recreate` forbids it.
    submitted: &step2 |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        strategy:
          type: Recreate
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

  - verb: merge-patch
    expect: 200
    note: |
      Change the type and delete the block in one patch.
    submitted: |
      spec:
        strategy:
          type: Recreate
          rollingUpdate: null

  - verb: server-side-apply
    expect: 200
    note: |
      Now the file applies.
    submitted: *step2
