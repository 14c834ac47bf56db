title: 'Merge patch: maps merge, lists are replaced'
summary: The simplest patch, and how it deletes a container that you never named.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: create
    expect: 201
    note: |
      A Deployment with two containers, `web` and `proxy`.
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
            - name: proxy
              image: example.com/proxy:1.0

  - verb: merge-patch
    expect: 200
    note: |
      A merge patch looks like the object, with only what should change. Maps are merged key by key, and the rest
      stays.
    submitted: |
      metadata:
        labels:
          team: shop
          tier: front
      spec:
        replicas: 3

  - verb: merge-patch
    expect: 200
    note: |
      `null` deletes a key.
    submitted: |
      metadata:
        labels:
          tier: null

  - verb: merge-patch
    expect: 200
    note: |
      Change the image of `web`.
      ---
      A merge patch replaces a list as a whole, so `proxy` is gone.

      Next: [Strategic merge patch](#lesson/strategic-patch).
    submitted: |
      spec:
        template:
          spec:
            containers:
            - name: web
              image: example.com/web:2.0
