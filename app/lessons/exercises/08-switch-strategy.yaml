title: Switch the strategy
summary: Get past a default that nobody wrote.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: apply
    expect: 201
    note: |
      The file names no strategy, so the server fills one in.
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

  - verb: merge-patch
    note: |
      Two versions of this application must never run side by side. This patch looks right, and is refused.
      ---
      Defaults are stored like any other value, so the old one has to go in the same write. Next: [Settle a
      conflict](#lesson/settle-conflict).
    submitted: |
      spec:
        strategy:
          type: Recreate
    task:
      goal: >-
        Give the Deployment the strategy `Recreate`.
      checks:
        - The existing Deployment is updated
        - Its strategy is `Recreate`
        - It still has two replicas
      tip: >-
        The server added `rollingUpdate` when the Deployment was created. In a patch, `null` removes a key.
      solution:
        verb: merge-patch
        expect: 200
        submitted: |
          spec:
            strategy:
              type: Recreate
              rollingUpdate: null
    assert:
      - code == 200 && object.kind == 'Deployment' && object.metadata.name == 'web'
      - object.spec.strategy.type == 'Recreate'
      - object.spec.replicas == 2
