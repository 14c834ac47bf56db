# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: ownership/conflict
about: A value that another manager owns is a conflict, until it is forced.
kubernetes: '1.34'
steps:
  - verb: server-side-apply
    fieldManager: one
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        mode: fast
    answer:
      terminal: configmap/settings serverside-applied
      code: 201
      object:
        apiVersion: v1
        data: {mode: fast}
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:mode: {}}}, manager: one, operation: Apply, time: <time>}], name: settings, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: server-side-apply
    fieldManager: two
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        mode: slow
    answer:
      terminal: |-
        error: Apply failed with 1 conflict: conflict with "one": .data.mode
        Please review the fields above--they currently have other managers. Here
        are the ways you can resolve this warning:
        * If you intend to manage all of these fields, please re-run the apply
          command with the `--force-conflicts` flag.
        * If you do not intend to manage all of the fields, please edit your
          manifest to remove references to the fields that should keep their
          current managers.
        * You may co-own fields by updating your manifest to match the existing
          value; in this case, you'll become the manager if the other manager(s)
          stop managing the field (remove it from their configuration).
        See https://kubernetes.io/docs/reference/using-api/server-side-apply/#conflicts
      code: 409
      status:
        causes: [{field: .data.mode, message: conflict with "one", reason: FieldManagerConflict}]
        message: 'Apply failed with 1 conflict: conflict with "one": .data.mode'
        reason: Conflict
      refusal: {}
  - verb: server-side-apply
    fieldManager: two
    force: true
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        mode: slow
    answer:
      terminal: configmap/settings serverside-applied
      code: 200
      object:
        apiVersion: v1
        data: {mode: slow}
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:mode: {}}}, manager: two, operation: Apply, time: <time>}], name: settings, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
---
id: ownership/shared
about: A field stays for as long as one of its owners wants it.
kubernetes: '1.34'
steps:
  - verb: server-side-apply
    fieldManager: one
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        mode: fast
    answer:
      terminal: configmap/settings serverside-applied
      code: 201
      object:
        apiVersion: v1
        data: {mode: fast}
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:mode: {}}}, manager: one, operation: Apply, time: <time>}], name: settings, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: server-side-apply
    fieldManager: two
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        mode: fast
    answer:
      terminal: configmap/settings serverside-applied
      code: 200
      object:
        apiVersion: v1
        data: {mode: fast}
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:mode: {}}}, manager: one, operation: Apply, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:mode: {}}}, manager: two, operation: Apply}], name: settings, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
  - verb: server-side-apply
    fieldManager: one
    submitted: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        size: big
    answer:
      terminal: configmap/settings serverside-applied
      code: 200
      object:
        apiVersion: v1
        data: {mode: fast, size: big}
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:size: {}}}, manager: one, operation: Apply, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:mode: {}}}, manager: two, operation: Apply}], name: settings, namespace: default, resourceVersion: <version-3>, uid: <uid-1>}
