# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: taint-nodes/not-ready
about: A new Node is tainted as not ready.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Node
      metadata:
        name: one
    answer:
      terminal: node/one created
      code: 201
      object:
        apiVersion: v1
        kind: Node
        metadata: {creationTimestamp: <time>, name: one, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {taints: [{effect: NoSchedule, key: node.kubernetes.io/not-ready}]}
        status: {daemonEndpoints: {kubeletEndpoint: {Port: 0}}, nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}}
