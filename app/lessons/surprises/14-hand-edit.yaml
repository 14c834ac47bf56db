title: Apply leaves what it never wrote
summary: A key that was added by hand survives every apply, so the file isn't the whole truth.
kubernetes: '1.36'
view: { step: 0 }
steps:
  - verb: apply
    expect: 201
    note: |
      The file has one key.
    submitted: &step1 |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        colour: blue

  - verb: merge-patch
    expect: 200
    note: |
      During an incident, somebody adds `debug` by hand.
    submitted: |
      data:
        debug: 'true'

  - verb: apply
    view:
      compare:
        - { verb: apply, expect: 200 }
        - { verb: replace, expect: 200 }
    expect: 200
    note: |
      Apply the file, to put things back. Here is apply beside replace.
      ---
      Apply says "unchanged" and `debug` stays, because no applied file ever had it. Replace removes it.
    submitted: *step1
