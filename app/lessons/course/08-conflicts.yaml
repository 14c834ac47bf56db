title: 'Conflicts: share, force or yield'
summary: What happens when two managers want one field.
kubernetes: '1.34'
view: { step: 1, tab: owners }
steps:
  - verb: server-side-apply
    fieldManager: alice
    view:
      tab: owners
    expect: 201
    note: |
      `alice` owns `colour`.
    submitted: &step1 |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        colour: blue

  - verb: server-side-apply
    fieldManager: bob
    view:
      tab: owners
    expect: 409
    note: |
      `alice` owns `colour`, and `bob` applies another value.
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
    fieldManager: bob
    view:
      tab: owners
    expect: 200
    note: |
      He applies the value that is there.
      ---
      Now they share the field, and neither can change it alone by a plain apply.
    submitted: *step1

  - verb: server-side-apply
    fieldManager: bob
    force: true
    view:
      tab: owners
    expect: 200
    note: |
      He applies `red` with `--force-conflicts`.
      ---
      The value changes, and he is its only owner.
    submitted: *step2

  - verb: merge-patch
    fieldManager: carol
    view:
      tab: owners
    expect: 200
    note: |
      `carol` sends a patch.
      ---
      Only an apply can conflict. A patch or a replace takes the fields that it changes.

      Next: [Handing a field over](#lesson/hand-over).
    submitted: |
      data:
        colour: green
