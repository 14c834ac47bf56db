title: Change and remove labels
summary: Overwrite one label and drop another, in one write.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: apply
    expect: 201
    note: |
      The Deployment has three labels of its own.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        labels:
          team: shop
          stage: test
          canary: "true"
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
      The trial is over. These are the Deployment's own labels, under `metadata`, and not those of its pods.
      ---
      No pod restarts, because the template is as it was. In a patch, `null` removes a key. Next: [Put a Service in
      front](#lesson/expose).
    submitted: kubectl get deployment web --show-labels
    task:
      goal: >-
        Set the label `stage` to `live`, remove `canary`, and keep `team`.
      checks:
        - The existing Deployment is updated
        - '`stage` is `live`'
        - '`canary` is gone'
        - '`team` is still `shop`'
      tip: >-
        To `kubectl label`, `KEY-` means "remove". It changes a value only with `--overwrite`.
      solution:
        verb: kubectl
        expect: 200
        submitted: kubectl label deployment web stage=live canary- --overwrite
    assert:
      - code == 200 && object.kind == 'Deployment' && object.metadata.name == 'web'
      - object.metadata.labels.stage == 'live'
      - >-
        !has(object.metadata.labels.canary)
      - object.metadata.labels.team == 'shop'
