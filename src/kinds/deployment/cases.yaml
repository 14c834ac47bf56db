# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: deployment/selector-must-match
about: The selector must match the labels of the template.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        selector:
          matchLabels:
            app: api
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - {name: web, image: nginx:1.27}
    answer:
      terminal: 'The Deployment "web" is invalid: spec.template.metadata.labels: Invalid value: {"app":"web"}: `selector` does not match template `labels`'
      code: 422
      status:
        causes: [{field: spec.template.metadata.labels, message: 'Invalid value: {"app":"web"}: `selector` does not match template `labels`', reason: FieldValueInvalid}]
        message: 'Deployment.apps "web" is invalid: spec.template.metadata.labels: Invalid value: {"app":"web"}: `selector` does not match template `labels`'
        reason: Invalid
      refusal:
        group: apps
        kind: Deployment
        name: web
---
id: deployment/recreate-after-defaults
about: The rollingUpdate that the server filled in stands in the way of Recreate.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - {name: web, image: nginx:1.27}
    answer:
      terminal: deployment.apps/web created
      code: 201
      object:
        apiVersion: apps/v1
        kind: Deployment
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: apps/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:progressDeadlineSeconds: {}, f:replicas: {}, f:revisionHistoryLimit: {}, f:selector: {}, f:strategy: {f:rollingUpdate: {.: {}, f:maxSurge: {}, f:maxUnavailable: {}}, f:type: {}}, f:template: {f:metadata: {f:labels: {.: {}, f:app: {}}}, f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {progressDeadlineSeconds: 600, replicas: 1, revisionHistoryLimit: 10, selector: {matchLabels: {app: web}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app: web}}, spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, terminationGracePeriodSeconds: 30}}}
        status: {}
  - verb: merge-patch
    submitted: |
      spec:
        strategy:
          type: Recreate
    answer:
      terminal: 'The Deployment "web" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is ''Recreate'''
      code: 422
      status:
        causes: [{field: spec.strategy.rollingUpdate, message: 'Forbidden: may not be specified when strategy `type` is ''Recreate''', reason: FieldValueForbidden}]
        message: 'Deployment.apps "web" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is ''Recreate'''
        reason: Invalid
      refusal:
        group: apps
        kind: Deployment
        name: web
