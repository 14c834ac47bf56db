title: The service account that won't go
summary: Removing serviceAccountName has no effect, because a deprecated twin puts it back.
kubernetes: '1.36'
view: { step: 1, tab: object }
steps:
  - verb: apply
    expect: 201
    note: |
      The server copies `serviceAccountName` into the deprecated field `serviceAccount`.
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
            serviceAccountName: admin
            containers:
            - name: web
              image: example.com/web:1.0

  - verb: apply
    view:
      tab: object
    expect: 200
    note: |
      Take `serviceAccountName` out of the file.
      ---
      kubectl deletes it, and the server restores it from its deprecated twin, `serviceAccount`. The pods still
      run as `admin`.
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
    expect: 200
    note: |
      Name the account that you want, and both fields follow.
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
            serviceAccountName: default
            containers:
            - name: web
              image: example.com/web:1.0
