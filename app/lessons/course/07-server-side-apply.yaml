title: 'Server-side apply: fields have owners'
summary: The server records who set each field, and removes what its owner stops sending.
kubernetes: '1.34'
view: { step: 0, tab: owners }
steps:
  - verb: server-side-apply
    fieldManager: alice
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
    fieldManager: bob
    view:
      tab: owners
    expect: 200
    note: |
      `bob` applies only the key that he cares about.
      ---
      It is added, and he owns it. The keys of `alice` stay.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        region: west

  - verb: server-side-apply
    fieldManager: alice
    expect: 200
    note: |
      `alice` applies without `size`.
      ---
      She was its only owner, so it is removed. `region` stays.

      Next: [Conflicts](#lesson/conflicts).
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        colour: blue
