title: Remove one variable
summary: Take an item out of a list that merges by name.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: create
    expect: 201
    note: |
      The container has three environment variables.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 2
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
              env:
              - name: REGION
                value: north
              - name: DEBUG
                value: "true"
              - name: PORT
                value: "8080"

  - verb: kubectl
    note: |
      Debugging was left on. The Deployment was made by `kubectl create`, so no applied file is on record.
      ---
      A list that merges keeps whatever a patch leaves out. Removing an item takes `$patch: delete`, which `set env`
      sends. Next: [Change a password](#lesson/rotate-secret).
    submitted: kubectl get deployment web -o yaml
    task:
      goal: >-
        Remove the variable `DEBUG`, and keep the other two.
      checks:
        - The existing Deployment is updated
        - '`DEBUG` is gone'
        - '`REGION` and `PORT` are as they were'
      tip: >-
        To `kubectl set env`, `NAME-` means "remove".
      solution:
        verb: kubectl
        expect: 200
        submitted: kubectl set env deployment/web DEBUG-
    assert:
      - code == 200 && object.kind == 'Deployment' && object.metadata.name == 'web'
      - object.spec.template.spec.containers.all(c, !has(c.env) || c.env.all(e, e.name != 'DEBUG'))
      - >-
        object.spec.template.spec.containers[0].env.exists(e, e.name == 'REGION' && e.value == 'north') &&
        object.spec.template.spec.containers[0].env.exists(e, e.name == 'PORT' && e.value == '8080')
