title: A slash in a JSON patch path
summary: Label and annotation keys need ~1 in place of their slash.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: create
    expect: 201
    note: |
      The label's key holds a slash.
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
        labels:
          example.com/tier: test
      data:
        colour: blue

  - verb: json-patch
    expect: 422
    note: |
      Change the label `example.com/tier` with a JSON patch.
      ---
      A slash separates the parts of a path, so this looks for `tier` inside `example.com`. The server doesn't say
      which part failed.
    submitted: |
      - op: replace
        path: /metadata/labels/example.com/tier
        value: live

  - verb: json-patch
    expect: 200
    note: |
      Inside a key, write `~1` for a slash and `~0` for a tilde.
    submitted: |
      - op: replace
        path: /metadata/labels/example.com~1tier
        value: live
