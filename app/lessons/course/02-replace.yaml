title: 'Replace: the whole object'
summary: An update sends everything, and the resourceVersion guards against lost writes.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: store
    expect: 200
    note: |
      This ConfigMap is in the cluster, at `resourceVersion` 100.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
        namespace: default
        resourceVersion: '100'
      data:
        colour: blue
        size: large

  - verb: replace
    expect: 200
    note: |
      You read version 100, and replace it with this.
      ---
      A replace sends the whole object, so `size` is gone. The `resourceVersion` moves on.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
        resourceVersion: '100'
      data:
        colour: green

  - verb: replace
    expect: 409
    note: |
      A colleague also read version 100, and sends an edit of it.
      ---
      That version is out of date. The refusal keeps their write from undoing yours.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
        resourceVersion: '100'
      data:
        colour: blue
        size: small

  - verb: replace
    expect: 200
    note: |
      They take `resourceVersion` out of the file.
      ---
      kubectl then fetches the current one and sends that. Your `green` is lost, with no warning.

      Next: [Merge patch](#lesson/merge-patch).
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        colour: blue
        size: small
