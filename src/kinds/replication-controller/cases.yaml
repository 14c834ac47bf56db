# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: replication-controller/selector-from-template
about: The selector and the labels come from the template.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ReplicationController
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
      terminal: replicationcontroller/web created
      code: 201
      object:
        apiVersion: v1
        kind: ReplicationController
        metadata: {creationTimestamp: <time>, generation: 1, labels: {app: web}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:labels: {.: {}, f:app: {}}}, f:spec: {f:replicas: {}, f:selector: {}, f:template: {.: {}, f:metadata: {.: {}, f:labels: {.: {}, f:app: {}}}, f:spec: {.: {}, f:containers: {.: {}, 'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {replicas: 1, selector: {app: web}, template: {metadata: {labels: {app: web}}, spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, terminationGracePeriodSeconds: 30}}}
        status: {replicas: 0}
---
id: replication-controller/restart-policy
about: Its Pods must always restart.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: ReplicationController
      metadata:
        name: web
      spec:
        template:
          metadata:
            labels:
              app: web
          spec:
            restartPolicy: Never
            containers:
              - {name: web, image: nginx:1.27}
    answer:
      terminal: 'The ReplicationController "web" is invalid: spec.template.spec.restartPolicy: Unsupported value: "Never": supported values: "Always"'
      code: 422
      status:
        causes: [{field: spec.template.spec.restartPolicy, message: 'Unsupported value: "Never": supported values: "Always"', reason: FieldValueNotSupported}]
        message: 'ReplicationController "web" is invalid: spec.template.spec.restartPolicy: Unsupported value: "Never": supported values: "Always"'
        reason: Invalid
      refusal:
        kind: ReplicationController
        name: web
