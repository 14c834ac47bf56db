title: A file mode needs its zero
summary: 'defaultMode: 644 is refused, and 0644 is read back as 420.'
kubernetes: '1.36'
view: { step: 0 }
steps:
  - verb: create
    expect: 422
    note: |
      The volume's files should get mode 644.
      ---
      Without a leading zero the number is decimal. The largest mode, octal 777, is 511.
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
            volumes:
            - name: keys
              secret:
                secretName: keys
                defaultMode: 644
            containers:
            - name: web
              image: example.com/web:1.0

  - verb: create
    expect: 201
    note: |
      Write `0644`.
      ---
      kubectl reads that as octal. JSON has only decimal numbers, so the stored object says 420, which is the same
      mode.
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
            volumes:
            - name: keys
              secret:
                secretName: keys
                defaultMode: 0644
            containers:
            - name: web
              image: example.com/web:1.0
