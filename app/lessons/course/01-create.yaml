title: 'Create: what the server adds'
summary: Defaults, metadata and validation, on the way from a manifest to storage.
kubernetes: '1.36'
view: { step: 0, reasons: true }
steps:
  - verb: create
    view:
      reasons: true
    expect: 201
    note: |
      The server stores more than you send. It fills in defaults, and stamps the object with a `uid`, a
      `resourceVersion` and a `generation`. Each line that you didn't write is marked in the Result.
    submitted: &step1 |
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

  - verb: create
    expect: 409
    note: |
      Create it again.
      ---
      A name is taken once for each kind and namespace. Create never updates.
    submitted: *step1

  - verb: create
    expect: 422
    note: |
      This manifest has two mistakes. Try mending them in the editor.
      ---
      Validation runs after the defaults, and reports both at once. Nothing is stored.

      Next: [Replace](#lesson/replace).
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: shop
      spec:
        replicas: -1
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: shop
          spec:
            containers:
            - name: shop
              image: example.com/shop:1.0
