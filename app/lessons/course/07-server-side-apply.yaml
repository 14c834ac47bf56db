title: 'Server-side apply: fields have owners'
summary: The server records who set each field, and removes what its owner stops sending.
kubernetes: '1.36'
view: { step: 0, tab: owners }
steps:
  - verb: server-side-apply
    fieldManager: platform
    view:
      tab: owners
    expect: 201
    note: |
      Here the server does the merging. Each writer has a name, its field manager, and `managedFields` records
      which fields each one set.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        colour: blue
        size: large

  - verb: server-side-apply
    fieldManager: shop
    view:
      tab: owners
    expect: 200
    note: |
      `shop` applies only the key that it cares about.
      ---
      The key is added, and `shop` owns it. The keys of `platform` stay.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        region: west

  - verb: server-side-apply
    fieldManager: platform
    expect: 200
    note: |
      `platform` applies without `size`.
      ---
      It was the only owner, so the key is removed. `region` stays.

      Next: [Conflicts](#lesson/conflicts).
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        colour: blue
