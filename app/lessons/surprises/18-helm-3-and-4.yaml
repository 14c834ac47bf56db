title: Helm 3 reverts a hand edit, Helm 4 conflicts
summary: Helm 3 patches the object back to the chart. Helm 4 applies on the server, which knows who owns each field.
kubernetes: '1.36'
view: { step: 0 }
steps:
  - verb: helm
    expect: 201
    note: |
      Helm 4 installs a chart with two replicas.
    submitted: &render |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: shop
      spec:
        replicas: 2
        selector:
          matchLabels: {app: shop}
        template:
          metadata:
            labels: {app: shop}
          spec:
            containers:
              - name: shop
                image: shop:1.0

  - verb: merge-patch
    expect: 200
    note: |
      During a sale, somebody raises the replicas by hand, and so comes to own that field.
    submitted: |
      spec:
        replicas: 10

  - verb: helm
    view:
      compare:
        - { verb: helm3, expect: 200 }
        - { verb: helm, expect: 409 }
    expect: 409
    note: |
      The next upgrade has the same render. Here is Helm 3 beside Helm 4.
      ---
      Helm 3 compares the render with the live object, and goes back to two replicas without a word. Helm 4 leaves that to the server, which refuses: `replicas` has another owner. A release that Helm 3 wrote last is still patched the old way, even by Helm 4.
    submitted: *render

  - verb: helm
    force: true
    expect: 200
    note: |
      With `--force-conflicts`, Helm 4 takes the field back. To leave it to an autoscaler, [take it out of the chart](#lesson/replicas).
    submitted: *render
