# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: network-policy/policy-types
about: The policy types follow from the rules that are there.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata:
        name: web
      spec:
        podSelector: {}
        egress:
          - ports:
              - {port: 53}
    answer:
      terminal: networkpolicy.networking.k8s.io/web created
      code: 201
      object:
        apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: networking.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:egress: {}, f:policyTypes: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {egress: [{ports: [{port: 53, protocol: TCP}]}], podSelector: {}, policyTypes: [Ingress, Egress]}
---
id: network-policy/except-inside
about: An exception must lie inside its range.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata:
        name: web
      spec:
        podSelector: {}
        ingress:
          - from:
              - {ipBlock: {cidr: 192.0.2.0/24, except: [198.51.100.0/24]}}
    answer:
      terminal: 'The NetworkPolicy "web" is invalid: spec.ingress[0].from[0].ipBlock.except[0]: Invalid value: "198.51.100.0/24": must be a strict subset of `cidr`'
      code: 422
      status:
        causes: [{field: 'spec.ingress[0].from[0].ipBlock.except[0]', message: 'Invalid value: "198.51.100.0/24": must be a strict subset of `cidr`', reason: FieldValueInvalid}]
        message: 'NetworkPolicy.networking.k8s.io "web" is invalid: spec.ingress[0].from[0].ipBlock.except[0]: Invalid value: "198.51.100.0/24": must be a strict subset of `cidr`'
        reason: Invalid
      refusal:
        group: networking.k8s.io
        kind: NetworkPolicy
        name: web
