title: Configured, every time
summary: 'cpu: 0.5 is stored as 500m, so apply never says "unchanged".'
kubernetes: '1.36'
view: { step: 1, tab: request }
steps:
  - verb: apply
    expect: 201
    note: |
      The server stores each quantity in its canonical form: `500m` and `1Gi`.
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
              resources:
                requests:
                  cpu: 0.5
                  memory: 1024Mi

  - verb: apply
    view:
      tab: request
    expect: 200
    note: |
      Apply the same file again.
      ---
      kubectl compares text: `0.5` isn't the stored `500m`. It sends a patch and says "configured", though nothing
      changes.
    submitted: *step1

  - verb: apply
    expect: 200
    note: |
      Write the quantities as the server does. This apply updates only the last-applied annotation.
    submitted: &step3 |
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
              resources:
                requests:
                  cpu: 500m
                  memory: 1Gi

  - verb: apply
    expect: 200
    note: |
      From now on kubectl says "unchanged".
    submitted: *step3
