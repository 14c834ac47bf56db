title: Test yourself
summary: Predict five verdicts before they are shown.
kubernetes: '1.36'
view: { step: 1, predict: true }
steps:
  - verb: server-side-apply
    fieldManager: platform
    expect: 201
    note: |
      `platform` creates a ConfigMap by server-side apply.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        colour: blue

  - verb: merge-patch
    fieldManager: shop
    expect: 200
    note: |
      `platform` owns `colour`. `shop` patches it.
      ---
      A patch never conflicts. `shop` now owns the field.
    submitted: |
      data:
        colour: red

  - verb: server-side-apply
    fieldManager: shop
    expect: 409
    note: |
      `shop` changes it again, this time by server-side apply.
      ---
      A manager is a name and an operation. The `shop` that applies conflicts with the `shop` that patched.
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
    fieldManager: on-call
    expect: 200
    note: |
      `on-call` replaces the object, and leaves out `colour`, which `shop` owns.
      ---
      Owners bind only an apply. The key is gone.

      Next: the exercises, from [Scale a Deployment](#lesson/scale-up).
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        shape: round
