title: A Pod hardly changes
summary: '"pod updates may not change fields other than…": the image may, a variable may not.'
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: apply
    expect: 201
    note: |
      A bare Pod. Admission adds a service account, its token volume and two `tolerations`.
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
    expect: 422
    note: |
      Add an environment variable.
      ---
      Nearly all of a Pod's spec is fixed. A Deployment gets round that by making new Pods.
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        containers:
        - name: web
          image: example.com/web:1.0
          env:
          - name: MODE
            value: fast

  - verb: apply
    expect: 200
    note: |
      Change the image.
      ---
      That is one of the few fields that may change.
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        containers:
        - name: web
          image: example.com/web:2.0
