# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: priority/copies-the-value
about: A Pod gets the value of its class.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      metadata:
        name: high
      value: 10
    answer:
      terminal: priorityclass.scheduling.k8s.io/high created
      code: 201
      object:
        apiVersion: scheduling.k8s.io/v1
        kind: PriorityClass
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: scheduling.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:preemptionPolicy: {}, f:value: {}}, manager: kubectl-create, operation: Update, time: <time>}], name: high, resourceVersion: <version-1>, uid: <uid-1>}
        preemptionPolicy: PreemptLowerPriority
        value: 10
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        priorityClassName: high
        containers:
          - name: web
            image: nginx:1.27
    answer:
      terminal: pod/web created
      code: 201
      object:
        apiVersion: v1
        kind: Pod
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:enableServiceLinks: {}, f:priorityClassName: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, volumeMounts: [{mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: <volume-1>, readOnly: true}]}], dnsPolicy: ClusterFirst, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, priority: 10, priorityClassName: high, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, serviceAccount: default, serviceAccountName: default, terminationGracePeriodSeconds: 30, tolerations: [{effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}, {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}], volumes: [{name: <volume-1>, projected: {defaultMode: 420, sources: [{serviceAccountToken: {expirationSeconds: 3607, path: token}}, {configMap: {items: [{key: ca.crt, path: ca.crt}], name: kube-root-ca.crt}}, {downwardAPI: {items: [{fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}, path: namespace}]}}]}}]}
        status: {phase: Pending, qosClass: BestEffort}
---
id: priority/class-must-exist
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
        priorityClassName: high
        containers:
          - name: web
            image: nginx:1.27
    answer:
      terminal: 'Error from server (Forbidden): error when creating "STDIN": pods "web" is forbidden: no PriorityClass with name high was found'
      code: 403
      status:
        causes: []
        message: 'pods "web" is forbidden: no PriorityClass with name high was found'
        reason: Forbidden
      refusal:
        kind: pods
        name: web
