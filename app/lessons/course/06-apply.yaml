title: 'Client-side apply: a three-way patch'
summary: kubectl compares your file, the last applied file and the live object.
kubernetes: '1.36'
view: { step: 0 }
steps:
  - verb: apply
    expect: 201
    note: |
      The first apply is a create. kubectl adds a copy of your file, in the annotation
      `last-applied-configuration`.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        colour: blue
        size: large

  - verb: merge-patch
    expect: 200
    note: |
      Somebody else changes `colour`, and adds `owner`.
    submitted: |
      data:
        colour: red
        owner: ops

  - verb: apply
    view:
      tab: request
    expect: 200
    note: |
      You take `size` out of your file, and apply. kubectl computes a patch:
      - `colour` differs from the live object, so it is set back, with no warning.
      - `size` was in the last applied file, so it is deleted.
      - `owner` was never in your file, so it stays.
    submitted: &step3 |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        colour: blue

  - verb: apply
    expect: 200
    note: |
      Apply it again.
      ---
      The patch is empty, so kubectl sends none and says "unchanged".

      Next: [Server-side apply](#lesson/server-side-apply).
    submitted: *step3
