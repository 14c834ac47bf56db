# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: persistent-volume/needs-a-source
about: It needs a source.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: PersistentVolume
      metadata:
        name: web
      spec:
        accessModes:
          - ReadWriteOnce
        capacity:
          storage: 1Gi
    answer:
      terminal: 'The PersistentVolume "web" is invalid: spec: Required value: must specify a volume type'
      code: 422
      status:
        causes: [{field: spec, message: 'Required value: must specify a volume type', reason: FieldValueRequired}]
        message: 'PersistentVolume "web" is invalid: spec: Required value: must specify a volume type'
        reason: Invalid
      refusal:
        kind: PersistentVolume
        name: web
---
id: persistent-volume/local-needs-affinity
about: A local volume must say which node holds it.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: PersistentVolume
      metadata:
        name: web
      spec:
        accessModes:
          - ReadWriteOnce
        capacity:
          storage: 1Gi
        local:
          path: /data
    answer:
      terminal: 'The PersistentVolume "web" is invalid: spec.nodeAffinity: Required value: Local volume requires node affinity'
      code: 422
      status:
        causes: [{field: spec.nodeAffinity, message: 'Required value: Local volume requires node affinity', reason: FieldValueRequired}]
        message: 'PersistentVolume "web" is invalid: spec.nodeAffinity: Required value: Local volume requires node affinity'
        reason: Invalid
      refusal:
        kind: PersistentVolume
        name: web
