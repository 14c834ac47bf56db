# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: stateful-set/most-is-fixed
about: Only a few fields of its spec may change.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: web
      spec:
        serviceName: web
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
      terminal: statefulset.apps/web created
      code: 201
      object:
        apiVersion: apps/v1
        kind: StatefulSet
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: apps/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:persistentVolumeClaimRetentionPolicy: {.: {}, f:whenDeleted: {}, f:whenScaled: {}}, f:podManagementPolicy: {}, f:replicas: {}, f:revisionHistoryLimit: {}, f:selector: {}, f:serviceName: {}, f:template: {f:metadata: {f:labels: {.: {}, f:app: {}}}, f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}, f:updateStrategy: {f:rollingUpdate: {.: {}, f:partition: {}}, f:type: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}, podManagementPolicy: OrderedReady, replicas: 1, revisionHistoryLimit: 10, selector: {matchLabels: {app: web}}, serviceName: web, template: {metadata: {labels: {app: web}}, spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, terminationGracePeriodSeconds: 30}}, updateStrategy: {rollingUpdate: {partition: 0}, type: RollingUpdate}}
        status: {availableReplicas: 0, replicas: 0}
  - verb: merge-patch
    submitted: |
      spec:
        serviceName: other
    answer:
      terminal: 'The StatefulSet "web" is invalid: spec: Forbidden: updates to statefulset spec for fields other than ''replicas'', ''ordinals'', ''template'', ''updateStrategy'', ''revisionHistoryLimit'', ''persistentVolumeClaimRetentionPolicy'' and ''minReadySeconds'' are forbidden'
      code: 422
      status:
        causes: [{field: spec, message: 'Forbidden: updates to statefulset spec for fields other than ''replicas'', ''ordinals'', ''template'', ''updateStrategy'', ''revisionHistoryLimit'', ''persistentVolumeClaimRetentionPolicy'' and ''minReadySeconds'' are forbidden', reason: FieldValueForbidden}]
        message: 'StatefulSet.apps "web" is invalid: spec: Forbidden: updates to statefulset spec for fields other than ''replicas'', ''ordinals'', ''template'', ''updateStrategy'', ''revisionHistoryLimit'', ''persistentVolumeClaimRetentionPolicy'' and ''minReadySeconds'' are forbidden'
        reason: Invalid
      refusal:
        group: apps
        kind: StatefulSet
        name: web
---
id: stateful-set/on-delete
about: OnDelete takes no rollingUpdate.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: web
      spec:
        selector:
          matchLabels:
            app: web
        updateStrategy:
          type: OnDelete
          rollingUpdate:
            partition: 1
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - {name: web, image: nginx:1.27}
    answer:
      terminal: 'The StatefulSet "web" is invalid: spec.updateStrategy.rollingUpdate: Invalid value: {"Partition":1,"MaxUnavailable":null}: only allowed for updateStrategy ''RollingUpdate'''
      code: 422
      status:
        causes: [{field: spec.updateStrategy.rollingUpdate, message: 'Invalid value: «…»: only allowed for updateStrategy ''RollingUpdate''', reason: FieldValueInvalid}]
        message: 'StatefulSet.apps "web" is invalid: spec.updateStrategy.rollingUpdate: Invalid value: «…»: only allowed for updateStrategy ''RollingUpdate'''
        reason: Invalid
      refusal:
        group: apps
        kind: StatefulSet
        name: web
