title: A misspelt field
summary: Strict validation refuses an unknown field; without it the field is silently dropped.
kubernetes: '1.36'
view: { step: 0 }
steps:
  - verb: create
    expect: 400
    note: |
      This says `replica` for `replicas`.
      ---
      From 1.25 kubectl asks the server to be strict, and the server names the field that it doesn't know.
    submitted: &step1 |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replica: 3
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

  - verb: create
    validate: warn
    expect: 201
    note: |
      The same with `--validate=warn`, which is what the server does for a client that asks for nothing.
      ---
      The field is dropped with a warning, and the Deployment gets one replica.
    submitted: *step1
