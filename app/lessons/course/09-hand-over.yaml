title: Handing a field over
summary: Give replicas to an autoscaler without dropping to one pod.
kubernetes: '1.36'
view: { step: 0, tab: owners }
steps:
  - verb: server-side-apply
    fieldManager: pipeline
    view:
      tab: owners
    expect: 201
    note: |
      The deploy pipeline owns `replicas`. If it stopped sending the field now, nobody would own it, and it would
      fall to the default of one.
    submitted: &step1 |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 3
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
    fieldManager: autoscaler
    subresource: scale
    view:
      tab: owners
    expect: 200
    note: |
      An autoscaler changes the count, and so takes the field.
    submitted: |
      spec:
        replicas: 10

  - verb: server-side-apply
    fieldManager: pipeline
    view:
      tab: owners
    expect: 409
    note: |
      The pipeline applies its file again.
      ---
      It gets a conflict, where [client-side apply](#lesson/replicas) would have silently reset the count.
    submitted: *step1

  - verb: server-side-apply
    fieldManager: pipeline
    view:
      tab: owners
    expect: 200
    note: |
      The pipeline takes `replicas` out of its file.
      ---
      The autoscaler owns the field, so the count stays at ten.

      Next: [Test yourself](#lesson/quiz).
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
