title: Test yourself
summary: Predict five verdicts before they are shown.
kubernetes: '1.34'
view: { step: 1, predict: true }
steps:
  - verb: server-side-apply
    fieldManager: alice
    expect: 201
    note: |
      `alice` creates a ConfigMap by server-side apply.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        colour: blue

  - verb: merge-patch
    fieldManager: bob
    expect: 200
    note: |
      `alice` owns `colour`. `bob` patches it.
      ---
      A patch never conflicts. `bob` now owns the field.
    submitted: |
      data:
        colour: red

  - verb: server-side-apply
    fieldManager: bob
    expect: 409
    note: |
      `bob` changes it again, this time by server-side apply.
      ---
      A manager is a name and an operation. `bob` who applies conflicts with `bob` who patched.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        colour: green

  - verb: merge-patch
    expect: 200
    note: |
      A merge patch deletes a key that isn't there.
      ---
      There is nothing to do, and nothing is stored.
    submitted: |
      data:
        size: null

  - verb: json-patch
    expect: 422
    note: |
      A JSON patch removes the same key.
      ---
      `remove` needs its path to exist.
    submitted: |
      - op: remove
        path: /data/size

  - verb: replace
    fieldManager: carol
    expect: 200
    note: |
      `carol` replaces the object, and leaves out `colour`, which `bob` owns.
      ---
      Owners bind only an apply. The key is gone.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        shape: round
