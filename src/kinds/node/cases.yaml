# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: node/taint-effect
about: A taint needs an effect.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Node
      metadata:
        name: web
      spec:
        taints:
          - key: gpu
    answer:
      terminal: 'The Node "web" is invalid: metadata.taints[0].effect: Required value'
      code: 422
      status:
        causes: [{field: 'metadata.taints[0].effect', message: Required value, reason: FieldValueRequired}]
        message: 'Node "web" is invalid: metadata.taints[0].effect: Required value'
        reason: Invalid
      refusal:
        kind: Node
        name: web
---
id: node/range-is-set-once
about: The Pod range is set once.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Node
      metadata:
        name: web
      spec:
        podCIDR: 192.0.2.0/24
    answer:
      terminal: node/web created
      code: 201
      object:
        apiVersion: v1
        kind: Node
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:podCIDR: {}, f:podCIDRs: {.: {}, v:"192.0.2.0/24": {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {podCIDR: 192.0.2.0/24, podCIDRs: [192.0.2.0/24], taints: [{effect: NoSchedule, key: node.kubernetes.io/not-ready}]}
        status: {daemonEndpoints: {kubeletEndpoint: {Port: 0}}, nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}}
  - verb: merge-patch
    submitted: |
      spec:
        podCIDR: 198.51.100.0/24
        podCIDRs:
          - 198.51.100.0/24
    answer:
      terminal: 'The Node "web" is invalid: spec.podCIDRs: Forbidden: node updates may not change podCIDR except from "" to valid'
      code: 422
      status:
        causes: [{field: spec.podCIDRs, message: 'Forbidden: node updates may not change podCIDR except from "" to valid', reason: FieldValueForbidden}]
        message: 'Node "web" is invalid: spec.podCIDRs: Forbidden: node updates may not change podCIDR except from "" to valid'
        reason: Invalid
      refusal:
        kind: Node
        name: web
