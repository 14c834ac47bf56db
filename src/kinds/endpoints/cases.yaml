# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: endpoints/no-loopback
about: An address may not be a loopback one.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Endpoints
      metadata:
        name: web
      subsets:
        - addresses:
            - ip: 127.0.0.1
          ports:
            - port: 80
    answer:
      terminal: |-
        Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
        The Endpoints "web" is invalid: subsets[0].addresses[0].ip: Invalid value: "127.0.0.1": may not be in the loopback range (127.0.0.0/8, ::1/128)
      code: 422
      warnings:
        - v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      status:
        causes: [{field: 'subsets[0].addresses[0].ip', message: 'Invalid value: "127.0.0.1": may not be in the loopback range (127.0.0.0/8, ::1/128)', reason: FieldValueInvalid}]
        message: 'Endpoints "web" is invalid: subsets[0].addresses[0].ip: Invalid value: "127.0.0.1": may not be in the loopback range (127.0.0.0/8, ::1/128)'
        reason: Invalid
      refusal:
        kind: Endpoints
        name: web
---
id: endpoints/deprecated
about: The kind is deprecated, and still stored.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Endpoints
      metadata:
        name: web
      subsets:
        - addresses:
            - ip: 192.0.2.1
          ports:
            - port: 80
    answer:
      terminal: |-
        Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
        endpoints/web created
      code: 201
      warnings:
        - v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      object:
        apiVersion: v1
        kind: Endpoints
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:subsets: {}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        subsets: [{addresses: [{ip: 192.0.2.1}], ports: [{port: 80, protocol: TCP}]}]
