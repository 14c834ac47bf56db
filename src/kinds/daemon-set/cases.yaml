# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: daemon-set/template-generation
about: The server counts template changes in an annotation.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: apps/v1
      kind: DaemonSet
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
      terminal: daemonset.apps/web created
      code: 201
      object:
        apiVersion: apps/v1
        kind: DaemonSet
        metadata: {annotations: {deprecated.daemonset.template.generation: '1'}, creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: apps/v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:deprecated.daemonset.template.generation: {}}}, f:spec: {f:revisionHistoryLimit: {}, f:selector: {}, f:template: {f:metadata: {f:labels: {.: {}, f:app: {}}}, f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}, f:updateStrategy: {f:rollingUpdate: {.: {}, f:maxSurge: {}, f:maxUnavailable: {}}, f:type: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {revisionHistoryLimit: 10, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, terminationGracePeriodSeconds: 30}}, updateStrategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}, type: RollingUpdate}}
        status: {currentNumberScheduled: 0, desiredNumberScheduled: 0, numberMisscheduled: 0, numberReady: 0}
  - verb: merge-patch
    submitted: |
      spec:
        template:
          metadata:
            labels:
              tier: edge
    answer:
      terminal: daemonset.apps/web patched
      code: 200
      object:
        apiVersion: apps/v1
        kind: DaemonSet
        metadata: {annotations: {deprecated.daemonset.template.generation: '2'}, creationTimestamp: <time>, generation: 2, managedFields: [{apiVersion: apps/v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:deprecated.daemonset.template.generation: {}}}, f:spec: {f:revisionHistoryLimit: {}, f:selector: {}, f:template: {f:metadata: {f:labels: {.: {}, f:app: {}}}, f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}, f:updateStrategy: {f:rollingUpdate: {.: {}, f:maxSurge: {}, f:maxUnavailable: {}}, f:type: {}}}}, manager: kubectl-create, operation: Update, time: <time>}, {apiVersion: apps/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:template: {f:metadata: {f:labels: {f:tier: {}}}}}}, manager: kubectl-patch, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
        spec: {revisionHistoryLimit: 10, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web, tier: edge}}, spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, terminationGracePeriodSeconds: 30}}, updateStrategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}, type: RollingUpdate}}
        status: {currentNumberScheduled: 0, desiredNumberScheduled: 0, numberMisscheduled: 0, numberReady: 0}
---
id: daemon-set/surge-or-unavailable
about: maxSurge needs maxUnavailable to be 0.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata:
        name: web
      spec:
        selector:
          matchLabels:
            app: web
        updateStrategy:
          rollingUpdate:
            maxSurge: 1
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - {name: web, image: nginx:1.27}
    answer:
      terminal: 'The DaemonSet "web" is invalid: spec.updateStrategy.rollingUpdate.maxSurge: Invalid value: 1: may not be set when maxUnavailable is non-zero'
      code: 422
      status:
        causes: [{field: spec.updateStrategy.rollingUpdate.maxSurge, message: 'Invalid value: 1: may not be set when maxUnavailable is non-zero', reason: FieldValueInvalid}]
        message: 'DaemonSet.apps "web" is invalid: spec.updateStrategy.rollingUpdate.maxSurge: Invalid value: 1: may not be set when maxUnavailable is non-zero'
        reason: Invalid
      refusal:
        group: apps
        kind: DaemonSet
        name: web
