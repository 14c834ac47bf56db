# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: pod-topology-labels/copies-the-zone
about: A Pod that names its node gets the zone of that node.
kubernetes: '1.34'
featureGates:
  PodTopologyLabelsAdmission: true
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Node
      metadata:
        name: one
        labels:
          topology.kubernetes.io/zone: a
    answer:
      terminal: node/one created
      code: 201
      object:
        apiVersion: v1
        kind: Node
        metadata: {creationTimestamp: <time>, labels: {topology.kubernetes.io/zone: a}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:labels: {.: {}, f:topology.kubernetes.io/zone: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: one, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {taints: [{effect: NoSchedule, key: node.kubernetes.io/not-ready}]}
        status: {daemonEndpoints: {kubeletEndpoint: {Port: 0}}, nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}}
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        nodeName: one
        containers:
          - name: web
            image: nginx:1.27
    answer:
      terminal: pod/web created
      code: 201
      object:
        apiVersion: v1
        kind: Pod
        metadata: {creationTimestamp: <time>, generation: 1, labels: {topology.kubernetes.io/zone: a}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:enableServiceLinks: {}, f:nodeName: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, volumeMounts: [{mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: <volume-1>, readOnly: true}]}], dnsPolicy: ClusterFirst, enableServiceLinks: true, nodeName: one, preemptionPolicy: PreemptLowerPriority, priority: 0, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, serviceAccount: default, serviceAccountName: default, terminationGracePeriodSeconds: 30, tolerations: [{effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}, {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}], volumes: [{name: <volume-1>, projected: {defaultMode: 420, sources: [{serviceAccountToken: {expirationSeconds: 3607, path: token}}, {configMap: {items: [{key: ca.crt, path: ca.crt}], name: kube-root-ca.crt}}, {downwardAPI: {items: [{fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}, path: namespace}]}}]}}]}
        status: {phase: Pending, qosClass: BestEffort}
