# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: endpoint-slice/address-type
about: Addresses must be of the stated type.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: web
      addressType: IPv4
      endpoints:
        - addresses:
            - 2001:db8::1
    answer:
      terminal: 'The EndpointSlice "web" is invalid: endpoints[0].addresses: Invalid value: "2001:db8::1": must be an IPv4 address'
      code: 422
      status:
        causes: [{field: 'endpoints[0].addresses', message: 'Invalid value: "2001:db8::1": must be an IPv4 address', reason: FieldValueInvalid}]
        message: 'EndpointSlice.discovery.k8s.io "web" is invalid: endpoints[0].addresses: Invalid value: "2001:db8::1": must be an IPv4 address'
        reason: Invalid
      refusal:
        group: discovery.k8s.io
        kind: EndpointSlice
        name: web
---
id: endpoint-slice/port-defaults
about: A port gets an empty name and TCP.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: web
      addressType: IPv4
      endpoints:
        - addresses:
            - 192.0.2.1
      ports:
        - port: 80
    answer:
      terminal: endpointslice.discovery.k8s.io/web created
      code: 201
      object:
        addressType: IPv4
        apiVersion: discovery.k8s.io/v1
        endpoints: [{addresses: [192.0.2.1], conditions: {}}]
        kind: EndpointSlice
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: discovery.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:addressType: {}, f:endpoints: {}, f:ports: {}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        ports: [{name: '', port: 80, protocol: TCP}]
