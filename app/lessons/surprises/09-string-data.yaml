title: A removed Secret key stays
summary: A key that is dropped from stringData lives on in data.
kubernetes: '1.36'
view: { step: 1, tab: object }
steps:
  - verb: apply
    expect: 201
    note: |
      `stringData` is only an input. The server encodes its values into `data`, and stores no `stringData`.
    submitted: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: login
      stringData:
        user: demo
        token: example

  - verb: apply
    view:
      tab: object
    expect: 200
    note: |
      Remove `token` from the file.
      ---
      The patch deletes `stringData.token`, but the server keeps the value under `data.token`. It is still there.
    submitted: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: login
      stringData:
        user: demo

  - verb: json-patch
    expect: 200
    note: |
      Remove it where it is stored. A file that uses `data` has no such trouble.
    submitted: |
      - op: remove
        path: /data/token
