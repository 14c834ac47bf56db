# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: service-account/must-exist
about: The account must exist.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        serviceAccountName: missing
        containers:
          - name: web
            image: nginx:1.27
    answer:
      terminal: 'Error from server (Forbidden): error when creating "STDIN": pods "web" is forbidden: error looking up service account default/missing: serviceaccount "missing" not found'
      code: 403
      status:
        causes: []
        message: 'pods "web" is forbidden: error looking up service account default/missing: serviceaccount "missing" not found'
        reason: Forbidden
      refusal:
        kind: pods
        name: web
---
id: service-account/no-token
about: A Pod that declines the token gets no volume for it.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        automountServiceAccountToken: false
        containers:
          - name: web
            image: nginx:1.27
    answer:
      terminal: pod/web created
      code: 201
      object:
        apiVersion: v1
        kind: Pod
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:automountServiceAccountToken: {}, f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:enableServiceLinks: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {automountServiceAccountToken: false, containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, priority: 0, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, serviceAccount: default, serviceAccountName: default, terminationGracePeriodSeconds: 30, tolerations: [{effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}, {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}]}
        status: {phase: Pending, qosClass: BestEffort}
