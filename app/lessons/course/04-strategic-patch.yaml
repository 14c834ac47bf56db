title: 'Strategic merge patch: lists have keys'
summary: kubectl patch's default type merges list items by a merge key.
kubernetes: '1.36'
view:
  step: 1
  compare:
    - { verb: merge-patch, expect: 200 }
    - { verb: strategic-patch, expect: 200 }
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

  - verb: strategic-patch
    view:
      compare:
        - { verb: merge-patch, expect: 200 }
        - { verb: strategic-patch, expect: 200 }
    expect: 200
    note: |
      One patch, sent as a merge patch and as a strategic one.
      ---
      The server knows that `containers` has the merge key `name`. The strategic patch edits `web`, and keeps
      `proxy`.
    submitted: |
      spec:
        template:
          spec:
            containers:
            - name: web
              image: example.com/web:2.0

  - verb: strategic-patch
    expect: 500
    note: |
      Leave out the `name`.
      ---
      Without its merge key, the item can't be matched.
    submitted: |
      spec:
        template:
          spec:
            containers:
            - image: example.com/web:3.0

  - verb: strategic-patch
    expect: 200
    note: |
      Leaving an item out keeps it, so deleting one takes a directive. Lists with no merge key, such as `args` and
      `tolerations`, are still replaced whole.

      Next: [JSON patch](#lesson/json-patch).
    submitted: |
      spec:
        template:
          spec:
            containers:
            - name: proxy
              $patch: delete
