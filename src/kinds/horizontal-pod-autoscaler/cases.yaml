# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: horizontal-pod-autoscaler/default-metric
about: Without metrics it aims at 80% of the requested CPU.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata:
        name: web
      spec:
        maxReplicas: 5
        scaleTargetRef:
          apiVersion: apps/v1
          kind: Deployment
          name: web
    answer:
      terminal: horizontalpodautoscaler.autoscaling/web created
      code: 201
      object:
        apiVersion: autoscaling/v2
        kind: HorizontalPodAutoscaler
        metadata: {creationTimestamp: <time>, managedFields: [{apiVersion: autoscaling/v2, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:maxReplicas: {}, f:metrics: {}, f:minReplicas: {}, f:scaleTargetRef: {f:apiVersion: {}, f:kind: {}, f:name: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {maxReplicas: 5, metrics: [{resource: {name: cpu, target: {averageUtilization: 80, type: Utilization}}, type: Resource}], minReplicas: 1, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
        status: {currentMetrics: null, desiredReplicas: 0}
---
id: horizontal-pod-autoscaler/bounds
about: The maximum may not lie below the minimum.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata:
        name: web
      spec:
        minReplicas: 6
        maxReplicas: 5
        scaleTargetRef:
          apiVersion: apps/v1
          kind: Deployment
          name: web
    answer:
      terminal: 'The HorizontalPodAutoscaler "web" is invalid: spec.maxReplicas: Invalid value: 5: must be greater than or equal to `minReplicas`'
      code: 422
      status:
        causes: [{field: spec.maxReplicas, message: 'Invalid value: 5: must be greater than or equal to `minReplicas`', reason: FieldValueInvalid}]
        message: 'HorizontalPodAutoscaler.autoscaling "web" is invalid: spec.maxReplicas: Invalid value: 5: must be greater than or equal to `minReplicas`'
        reason: Invalid
      refusal:
        group: autoscaling
        kind: HorizontalPodAutoscaler
        name: web
