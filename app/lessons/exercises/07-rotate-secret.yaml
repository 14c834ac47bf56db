title: Change a password
summary: Edit one key of a Secret, where the wrong way is accepted too.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: create
    expect: 201
    note: |
      The values under `data` are in base64: `admin` and `changeme`.
    submitted: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: database
      data:
        username: YWRtaW4=
        password: Y2hhbmdlbWU=

  - verb: kubectl
    note: |
      The Secret `database` still has its first password.
      ---
      Under `data` the server takes any valid base64, and `sunshine` happens to be that: it would store six bytes of
      noise. Next: [Switch the strategy](#lesson/switch-strategy).
    submitted: kubectl get secret database -o yaml
    task:
      goal: >-
        Change `password` so that a pod reads `sunshine`, and keep `username`.
      checks:
        - The existing Secret is updated
        - A pod reads `sunshine`
        - '`username` is as it was'
      tip: >-
        Patch `stringData`, and the server does the encoding.
      solution:
        verb: merge-patch
        expect: 200
        submitted: |
          stringData:
            password: sunshine
    assert:
      - code == 200 && object.kind == 'Secret' && object.metadata.name == 'database'
      - object.data.password == 'c3Vuc2hpbmU='
      - object.data.username == 'YWRtaW4='
