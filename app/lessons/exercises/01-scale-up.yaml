title: Scale a Deployment
summary: Go from two replicas to five, by a command, a patch or a manifest.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: apply
    expect: 201
    note: |
      The Deployment `web` has two replicas.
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

  - verb: kubectl
    note: |
      Type your answer in Submitted. A command, a patch or a manifest will do: pick the verb that fits.
      ---
      `kubectl scale` sends a small patch to the `scale` subresource, and touches nothing else. Next: [Roll out a new
      image](#lesson/new-image).
    submitted: kubectl get deployment web
    task:
      goal: >-
        Scale the Deployment `web` to five replicas.
      checks:
        - The existing Deployment is updated
        - It asks for five replicas
      tip: >-
        `kubectl scale` takes a type, a name and `--replicas`.
      solution:
        verb: kubectl
        expect: 200
        submitted: kubectl scale deployment web --replicas=5
    assert:
      - code == 200 && object.kind == 'Deployment' && object.metadata.name == 'web'
      - object.spec.replicas == 5
