# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: runtime-class/overhead
about: A Pod gets the overhead of its class.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: node.k8s.io/v1
      kind: RuntimeClass
      metadata:
        name: kata
      handler: kata
      overhead:
        podFixed:
          cpu: 250m
    answer:
      terminal: runtimeclass.node.k8s.io/kata created
      code: 201
      object:
        apiVersion: node.k8s.io/v1
        handler: kata
        kind: RuntimeClass
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: node.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:handler: {}, f:overhead: {.: {}, f:podFixed: {.: {}, f:cpu: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: kata, resourceVersion: <version-1>, uid: <uid-1>}
        overhead: {podFixed: {cpu: 250m}}
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        runtimeClassName: kata
        containers:
          - name: web
            image: nginx:1.27
    answer:
      terminal: pod/web created
      code: 201
      object:
        apiVersion: v1
        kind: Pod
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:enableServiceLinks: {}, f:restartPolicy: {}, f:runtimeClassName: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, volumeMounts: [{mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: <volume-1>, readOnly: true}]}], dnsPolicy: ClusterFirst, enableServiceLinks: true, overhead: {cpu: 250m}, preemptionPolicy: PreemptLowerPriority, priority: 0, restartPolicy: Always, runtimeClassName: kata, schedulerName: default-scheduler, securityContext: {}, serviceAccount: default, serviceAccountName: default, terminationGracePeriodSeconds: 30, tolerations: [{effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}, {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}], volumes: [{name: <volume-1>, projected: {defaultMode: 420, sources: [{serviceAccountToken: {expirationSeconds: 3607, path: token}}, {configMap: {items: [{key: ca.crt, path: ca.crt}], name: kube-root-ca.crt}}, {downwardAPI: {items: [{fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}, path: namespace}]}}]}}]}
        status: {phase: Pending, qosClass: BestEffort}
---
id: runtime-class/class-must-exist
about: The class must exist.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        runtimeClassName: kata
        containers:
          - name: web
            image: nginx:1.27
    answer:
      terminal: 'Error from server (Forbidden): error when creating "STDIN": pods "web" is forbidden: pod rejected: RuntimeClass "kata" not found'
      code: 403
      status:
        causes: []
        message: 'pods "web" is forbidden: pod rejected: RuntimeClass "kata" not found'
        reason: Forbidden
      refusal:
        kind: pods
        name: web
