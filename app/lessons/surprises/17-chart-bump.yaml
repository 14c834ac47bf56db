title: A chart bump that fails halfway
summary: One object is refused, the others are written all the same, and nothing is removed.
kubernetes: '1.36'
view: { step: 0 }
steps:
  - verb: helm
    expect: 201
    note: |
      Version 1 of a chart renders three objects. Helm writes them in its own order of kinds, and marks each as its own.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: shop-legacy
      data:
        mode: compatible
      ---
      apiVersion: v1
      kind: Service
      metadata:
        name: shop-metrics
      spec:
        selector: {app: shop}
        ports:
          - port: 9090
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: shop
      spec:
        selector:
          matchLabels: {app: shop}
        template:
          metadata:
            labels: {app: shop}
          spec:
            containers:
              - name: shop
                image: shop:1.0

  - verb: helm
    expect: 422
    note: |
      Version 2 drops the ConfigMap, makes the Service headless, and has a new image. What is in the cluster afterwards?
      ---
      The Service is refused: its address can't change. Helm goes on, so the Deployment rolls to the new image, in a release that is marked as failed. The ConfigMap stays, because Helm removes nothing after a refusal.
    submitted: &version2 |
      apiVersion: v1
      kind: Service
      metadata:
        name: shop-metrics
      spec:
        clusterIP: None
        selector: {app: shop}
        ports:
          - port: 9090
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: shop
      spec:
        selector:
          matchLabels: {app: shop}
        template:
          metadata:
            labels: {app: shop}
          spec:
            containers:
              - name: shop
                image: shop:2.0

  - verb: delete
    expect: 200
    note: |
      The way to a headless Service is to delete the old one.
    submitted: |
      apiVersion: v1
      kind: Service
      metadata:
        name: shop-metrics

  - verb: helm
    expect: accepted
    note: |
      The same render again.
      ---
      The Service is created, and the Deployment has nothing left to change. Helm starts from the last revision that succeeded, so only now does the ConfigMap go.
    submitted: *version2
