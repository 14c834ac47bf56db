title: Mend a refused manifest
summary: Three mistakes, of which the server shows only one at first.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: apply
    expect: 201
    note: |
      The Service selects pods with the label `app: web`.
    submitted: |
      apiVersion: v1
      kind: Service
      metadata:
        name: web
      spec:
        selector:
          app: web
        ports:
        - port: 8080

  - verb: apply
    note: |
      A colleague wrote this Deployment, and the server refuses it. Errors says why.
      ---
      A value of the wrong type stops the server before validation, which then reports all that it finds at once.
      Next: [Remove one variable](#lesson/remove-variable).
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
              app: webapp
          spec:
            containers:
            - name: web
              image: example.com/web:1.0
              env:
              - name: PORT
                value: 8080
              resources:
                requests:
                  memory: 1Gi
                limits:
                  memory: 512Mi
    task:
      goal: >-
        Get it accepted, with pods that the Service selects. Keep `PORT` and the memory limit.
      checks:
        - The Deployment is created
        - The Service selects its pods
        - '`PORT` is 8080'
        - The limit is 512Mi
      tip: >-
        A variable's value is text, so a number needs quotes. Two more errors show once that is mended.
      solution:
        verb: apply
        expect: 201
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
                  - name: PORT
                    value: "8080"
                  resources:
                    requests:
                      memory: 256Mi
                    limits:
                      memory: 512Mi
    assert:
      - code == 201 && object.kind == 'Deployment' && object.metadata.name == 'web'
      - object.spec.template.metadata.labels.app == 'web'
      - object.spec.template.spec.containers[0].env.exists(e, e.name == 'PORT' && e.value == '8080')
      - object.spec.template.spec.containers[0].resources.limits.memory == '512Mi'
