# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: pod-security/enforce
about: A Pod that breaks the enforced level is refused.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
        labels:
          pod-security.kubernetes.io/enforce: baseline
    answer:
      terminal: namespace/shop created
      code: 201
      object:
        apiVersion: v1
        kind: Namespace
        metadata: {creationTimestamp: <time>, labels: {kubernetes.io/metadata.name: shop, pod-security.kubernetes.io/enforce: baseline}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:labels: {.: {}, f:kubernetes.io/metadata.name: {}, f:pod-security.kubernetes.io/enforce: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: shop, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {finalizers: [kubernetes]}
        status: {phase: Active}
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
        namespace: shop
      spec:
        hostNetwork: true
        containers:
          - name: web
            image: nginx:1.27
    answer:
      terminal: 'Error from server (Forbidden): error when creating "STDIN": pods "web" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
      code: 403
      status:
        causes: []
        message: 'pods "web" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
        reason: Forbidden
      refusal:
        kind: pods
        name: web
---
id: pod-security/workloads-are-warned
about: A Deployment of such Pods is only warned.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
        labels:
          pod-security.kubernetes.io/enforce: baseline
    answer:
      terminal: namespace/shop created
      code: 201
      object:
        apiVersion: v1
        kind: Namespace
        metadata: {creationTimestamp: <time>, labels: {kubernetes.io/metadata.name: shop, pod-security.kubernetes.io/enforce: baseline}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:labels: {.: {}, f:kubernetes.io/metadata.name: {}, f:pod-security.kubernetes.io/enforce: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: shop, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {finalizers: [kubernetes]}
        status: {phase: Active}
  - verb: create
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            hostNetwork: true
            containers:
              - {name: web, image: nginx:1.27}
    answer:
      terminal: |-
        Warning: would violate PodSecurity "baseline:latest": host namespaces (hostNetwork=true)
        deployment.apps/web created
      code: 201
      warnings:
        - 'would violate PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
      object:
        apiVersion: apps/v1
        kind: Deployment
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: apps/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:progressDeadlineSeconds: {}, f:replicas: {}, f:revisionHistoryLimit: {}, f:selector: {}, f:strategy: {f:rollingUpdate: {.: {}, f:maxSurge: {}, f:maxUnavailable: {}}, f:type: {}}, f:template: {f:metadata: {f:labels: {.: {}, f:app: {}}}, f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:hostNetwork: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: shop, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {progressDeadlineSeconds: 600, replicas: 1, revisionHistoryLimit: 10, selector: {matchLabels: {app: web}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app: web}}, spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, hostNetwork: true, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, terminationGracePeriodSeconds: 30}}}
        status: {}
