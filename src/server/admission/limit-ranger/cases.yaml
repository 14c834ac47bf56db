# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: limit-ranger/defaults
about: A container with no limits gets those of the LimitRange.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: LimitRange
      metadata:
        name: web
      spec:
        limits:
          - type: Container
            default:
              cpu: 500m
    answer:
      terminal: limitrange/web created
      code: 201
      object:
        apiVersion: v1
        kind: LimitRange
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:limits: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {limits: [{default: {cpu: 500m}, defaultRequest: {cpu: 500m}, type: Container}]}
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        containers:
          - name: web
            image: nginx:1.27
    answer:
      terminal: pod/web created
      code: 201
      object:
        apiVersion: v1
        kind: Pod
        metadata: {annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container web; cpu limit for container web'}, creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:enableServiceLinks: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {limits: {cpu: 500m}, requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, volumeMounts: [{mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: <volume-1>, readOnly: true}]}], dnsPolicy: ClusterFirst, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, priority: 0, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, serviceAccount: default, serviceAccountName: default, terminationGracePeriodSeconds: 30, tolerations: [{effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}, {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}], volumes: [{name: <volume-1>, projected: {defaultMode: 420, sources: [{serviceAccountToken: {expirationSeconds: 3607, path: token}}, {configMap: {items: [{key: ca.crt, path: ca.crt}], name: kube-root-ca.crt}}, {downwardAPI: {items: [{fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}, path: namespace}]}}]}}]}
        status: {phase: Pending, qosClass: Burstable}
---
id: limit-ranger/maximum
about: A limit above the maximum is refused.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: LimitRange
      metadata:
        name: web
      spec:
        limits:
          - type: Container
            max:
              cpu: '1'
    answer:
      terminal: limitrange/web created
      code: 201
      object:
        apiVersion: v1
        kind: LimitRange
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:limits: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {limits: [{default: {cpu: '1'}, defaultRequest: {cpu: '1'}, max: {cpu: '1'}, type: Container}]}
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        containers:
          - name: web
            image: nginx
            resources:
              limits: {cpu: '2'}
    answer:
      terminal: 'Error from server (Forbidden): error when creating "STDIN": pods "web" is forbidden: maximum cpu usage per Container is 1, but limit is 2'
      code: 403
      status:
        causes: []
        message: 'pods "web" is forbidden: maximum cpu usage per Container is 1, but limit is 2'
        reason: Forbidden
      refusal:
        kind: pods
        name: web
