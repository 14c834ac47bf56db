title: 'JSON patch: operations on paths'
summary: Exact edits by position, and a test that makes them safe.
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

  - verb: json-patch
    expect: 200
    note: |
      A JSON patch is a list of operations. It finds a list item by its position, counted from 0.
    submitted: |
      - op: replace
        path: /spec/template/spec/containers/1/image
        value: example.com/proxy:2.0

  - verb: json-patch
    expect: 422
    note: |
      Add a label.
      ---
      The Deployment has no `labels` map, and `add` doesn't create parents. Add `/metadata/labels` with a map as
      its value.
    submitted: |
      - op: add
        path: /metadata/labels/team
        value: shop

  - verb: json-patch
    expect: 200
    note: |
      Positions shift, so check before you remove. `test` makes sure that container 0 is `web`.
    submitted: &step4 |
      - op: test
        path: /spec/template/spec/containers/0/name
        value: web
      - op: remove
        path: /spec/template/spec/containers/0

  - verb: json-patch
    expect: 422
    note: |
      Send the same patch again.
      ---
      Container 0 is now `proxy`. The test fails, and no operation is carried out.

      Next: [Client-side apply](#lesson/apply).
    submitted: *step4
