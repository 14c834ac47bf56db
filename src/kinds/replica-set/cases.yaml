# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: replica-set/needs-a-selector
about: It needs a selector.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web
      spec:
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - {name: web, image: nginx:1.27}
    answer:
      terminal: |-
        The ReplicaSet "web" is invalid: 
        * spec.selector: Required value
        * spec.template.metadata.labels: Invalid value: {"app":"web"}: `selector` does not match template `labels`
      code: 422
      status:
        causes: [{field: spec.selector, message: Required value, reason: FieldValueRequired}, {field: spec.template.metadata.labels, message: 'Invalid value: {"app":"web"}: `selector` does not match template `labels`', reason: FieldValueInvalid}]
        reason: Invalid
      refusal:
        group: apps
        kind: ReplicaSet
        message: 'ReplicaSet.apps "web" is invalid: [<cause>, <cause>]'
        name: web
---
id: replica-set/scale
about: A write to scale changes the replicas and the generation.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: apps/v1
      kind: ReplicaSet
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
      terminal: replicaset.apps/web created
      code: 201
      object:
        apiVersion: apps/v1
        kind: ReplicaSet
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: apps/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:replicas: {}, f:selector: {}, f:template: {f:metadata: {f:labels: {.: {}, f:app: {}}}, f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, terminationGracePeriodSeconds: 30}}}
        status: {replicas: 0}
  - verb: merge-patch
    subresource: scale
    submitted: |
      spec:
        replicas: 3
    answer:
      terminal: scale.autoscaling/web patched
      code: 200
      object:
        apiVersion: apps/v1
        kind: ReplicaSet
        metadata: {creationTimestamp: <time>, generation: 2, managedFields: [{apiVersion: apps/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:selector: {}, f:template: {f:metadata: {f:labels: {.: {}, f:app: {}}}, f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}}}, manager: kubectl-create, operation: Update, time: <time>}, {apiVersion: apps/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:replicas: {}}}, manager: kubectl-patch, operation: Update, subresource: scale}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
        spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, terminationGracePeriodSeconds: 30}}}
        status: {replicas: 0}
