title: Hand replicas to an autoscaler
summary: Three tasks, and the count never drops to one on the way.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: server-side-apply
    fieldManager: pipeline
    expect: 201
    note: |
      The manager `pipeline` applies this file at each release, with four replicas.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 4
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

  - verb: kubectl
    note: |
      The load on `web` varies, so an autoscaler is to choose the count from now on.
      ---
      It writes `replicas` only when it wants another count. Until then the field belongs to `pipeline`. Go on to the
      next step.
    submitted: kubectl get deployment web
    task:
      goal: >-
        Create an autoscaler that keeps `web` between 4 and 10 replicas.
      checks:
        - An autoscaler is created
        - It scales the Deployment `web`
        - From 4 to 10
      tip: >-
        `kubectl autoscale` takes `--min` and `--max`.
      solution:
        verb: kubectl
        expect: 201
        submitted: kubectl autoscale deployment web --min=4 --max=10
    assert:
      - code == 201 && object.kind == 'HorizontalPodAutoscaler'
      - object.spec.scaleTargetRef.kind == 'Deployment' && object.spec.scaleTargetRef.name == 'web'
      - object.spec.minReplicas == 4 && object.spec.maxReplicas == 10

  - verb: kubectl
    note: |
      If `pipeline` stopped sending `replicas` now, the field would have no owner and fall to one.
      ---
      Managers that apply the same value share a field. Go on to the next step.
    submitted: kubectl get deployment web -o yaml --show-managed-fields
    task:
      goal: >-
        Give `replicas` an owner other than `pipeline`, and leave it at four.
      checks:
        - The write leaves four replicas
        - Another manager owns `replicas`
      tip: >-
        A patch takes only the fields that it changes. A server-side apply takes all that it names: set a field
        manager under Options.
      solution:
        verb: server-side-apply
        fieldManager: hand-over
        expect: 200
        submitted: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
          spec:
            replicas: 4
    assert:
      - object.kind == 'Deployment' && object.metadata.name == 'web' && object.spec.replicas == 4
      - >-
        object.metadata.managedFields.filter(m, m.fieldsV1[?'f:spec'][?'f:replicas'].hasValue()).map(m,
        m.manager).exists(name, name != 'pipeline')

  - verb: server-side-apply
    fieldManager: pipeline
    note: |
      This is the pipeline's file. As it stands, it would conflict with the autoscaler's first change.
      ---
      The count has an owner, so it stays. The autoscaler takes the field with its first change.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 4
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
    task:
      goal: >-
        Make `pipeline` let go of `replicas`, without losing a pod.
      checks:
        - The write leaves four replicas
        - '`pipeline` no longer owns `replicas`'
        - '`pipeline` still owns the template'
      tip: >-
        A manager gives up a field by applying without it. If the count falls to one, solve the step before this one
        first.
      solution:
        verb: server-side-apply
        fieldManager: pipeline
        expect: 200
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
    assert:
      - object.kind == 'Deployment' && object.metadata.name == 'web' && object.spec.replicas == 4
      - >-
        object.metadata.managedFields.filter(m, m.fieldsV1[?'f:spec'][?'f:replicas'].hasValue()).map(m,
        m.manager).all(name, name != 'pipeline')
      - >-
        object.metadata.managedFields.filter(m, m.fieldsV1[?'f:spec'][?'f:template'].hasValue()).map(m,
        m.manager).exists(name, name == 'pipeline')
