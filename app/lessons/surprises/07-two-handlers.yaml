title: A probe with two handlers
summary: '"may not specify more than 1 handler type", though the file has only one.'
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: create
    expect: 201
    note: |
      The Deployment is made by `kubectl create`, which keeps no record of the file.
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
              readinessProbe:
                httpGet:
                  port: 8080

  - verb: apply
    expect: 422
    note: |
      Change the probe from `httpGet` to `tcpSocket`, and apply.
      ---
      Apply deletes only what the last applied file had, and `kubectl create` recorded none. So `httpGet` stays,
      and the probe has two handlers.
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
              readinessProbe:
                tcpSocket:
                  port: 8080

  - verb: apply
    expect: 200
    note: |
      An explicit `null` deletes the old handler. The same cure works for `value` beside `valueFrom`.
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
              readinessProbe:
                httpGet: null
                tcpSocket:
                  port: 8080
