title: 'Conflicts: share, force or yield'
summary: What happens when two managers want one field.
kubernetes: '1.36'
view: { step: 1, tab: owners }
steps:
  - verb: server-side-apply
    fieldManager: platform
    view:
      tab: owners
    expect: 201
    note: |
      `platform` owns `colour`.
    submitted: &step1 |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        colour: blue

  - verb: server-side-apply
    fieldManager: shop
    view:
      tab: owners
    expect: 409
    note: |
      `platform` owns `colour`, and `shop` applies another value.
      ---
      An apply may not change a field that another manager owns.
    submitted: &step2 |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        colour: red

  - verb: server-side-apply
    fieldManager: shop
    view:
      tab: owners
    expect: 200
    note: |
      `shop` applies the value that is there.
      ---
      Now they share the field, and neither can change it alone by a plain apply.
    submitted: *step1

  - verb: server-side-apply
    fieldManager: shop
    force: true
    view:
      tab: owners
    expect: 200
    note: |
      `shop` applies `red` with `--force-conflicts`.
      ---
      The value changes, and `shop` is its only owner.
    submitted: *step2

  - verb: merge-patch
    fieldManager: on-call
    view:
      tab: owners
    expect: 200
    note: |
      `on-call` sends a patch.
      ---
      Only an apply can conflict. A patch or a replace takes the fields that it changes.

      Next: [Handing a field over](#lesson/hand-over).
    submitted: |
      data:
        colour: green
