title: Apply undoes the autoscaler
summary: replicas in the file resets the count, and taking it out resets it once more.
kubernetes: '1.36'
view: { step: 0 }
steps:
  - verb: apply
    expect: 201
    note: |
      The file asks for two replicas.
    submitted: &step1 |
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

  - verb: merge-patch
    subresource: scale
    fieldManager: autoscaler
    expect: 200
    note: |
      An autoscaler raises the count to ten, through the `scale` subresource.
    submitted: &step2 |
      spec:
        replicas: 10

  - verb: apply
    expect: 200
    note: |
      Apply the unchanged file.
      ---
      Apply makes every field in the file true again, so eight pods go.
    submitted: *step1

  - verb: merge-patch
    subresource: scale
    fieldManager: autoscaler
    expect: 200
    note: |
      The autoscaler raises it again.
    submitted: *step2

  - verb: apply
    expect: 200
    note: |
      Take `replicas` out of the file.
      ---
      It was in the last applied file, so kubectl deletes it, and the default is **one**. To avoid that, first
      take it out of the annotation with `kubectl apply edit-last-applied`.
    submitted: &step5 |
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

  - verb: merge-patch
    subresource: scale
    fieldManager: autoscaler
    expect: 200
    note: |
      The autoscaler raises it a third time.
    submitted: *step2

  - verb: apply
    expect: 200
    note: |
      Apply once more.
      ---
      Neither this file nor the last names `replicas`, so the count is left alone.
    submitted: *step5
