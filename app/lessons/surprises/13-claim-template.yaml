title: A StatefulSet's disk won't grow
summary: volumeClaimTemplates is fixed, even its size.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: apply
    expect: 201
    note: |
      Each pod of this StatefulSet gets a claim of 10Gi.
    submitted: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: db
      spec:
        serviceName: db
        selector:
          matchLabels:
            app: db
        volumeClaimTemplates:
        - metadata:
            name: data
          spec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 10Gi
        template:
          metadata:
            labels:
              app: db
          spec:
            containers:
            - name: db
              image: example.com/db:1.0

  - verb: apply
    expect: 422
    note: |
      Raise the size to 20Gi.
      ---
      The message lists the fields that may change, and `volumeClaimTemplates` isn't among them. Resize each claim
      itself, then delete the StatefulSet with `--cascade=orphan` and create it from the new file.
    submitted: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: db
      spec:
        serviceName: db
        selector:
          matchLabels:
            app: db
        volumeClaimTemplates:
        - metadata:
            name: data
          spec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 20Gi
        template:
          metadata:
            labels:
              app: db
          spec:
            containers:
            - name: db
              image: example.com/db:1.0
