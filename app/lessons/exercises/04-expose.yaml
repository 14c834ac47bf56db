title: Put a Service in front
summary: Make a Service whose port differs from that of its pods.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: apply
    expect: 201
    note: |
      The pods of `web` listen on port 8080.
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
              ports:
              - containerPort: 8080

  - verb: kubectl
    note: |
      Other pods want to reach `web` on port 80, and it listens on 8080.
      ---
      `targetPort` defaults to `port`, and the server never compares it with the pods. Next: [Mend a refused
      manifest](#lesson/mend-manifest).
    submitted: kubectl get deployment web -o wide
    task:
      goal: >-
        Create a Service `web` that leads from port 80 to port 8080 of these pods.
      checks:
        - A Service `web` is created
        - It selects the pods
        - Port 80 leads to 8080
      tip: >-
        `kubectl expose` copies the selector. It has both `--port` and `--target-port`.
      solution:
        verb: kubectl
        expect: 201
        submitted: kubectl expose deployment web --port=80 --target-port=8080
    assert:
      - code == 201 && object.kind == 'Service' && object.metadata.name == 'web'
      - >-
        object.kind == 'Service' && object.spec.selector == {'app': 'web'}
      - object.spec.ports.exists(p, p.port == 80 && p.targetPort == 8080 && p.protocol == 'TCP')
