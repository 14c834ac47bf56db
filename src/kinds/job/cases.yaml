# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: job/restart-policy
about: The default restartPolicy, Always, does not suit a Job.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: batch/v1
      kind: Job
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
      terminal: 'The Job "web" is invalid: spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"'
      code: 422
      status:
        causes: [{field: spec.template.spec.restartPolicy, message: 'Required value: valid values: "OnFailure", "Never"', reason: FieldValueRequired}]
        message: 'Job.batch "web" is invalid: spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"'
        reason: Invalid
      refusal:
        group: batch
        kind: Job
        name: web
---
id: job/generated-selector
about: The server makes the selector from the uid.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: batch/v1
      kind: Job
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
      terminal: job.batch/web created
      code: 201
      object:
        apiVersion: batch/v1
        kind: Job
        metadata: {creationTimestamp: <time>, generation: 1, labels: {app: web, batch.kubernetes.io/controller-uid: <uid-1>, batch.kubernetes.io/job-name: web, controller-uid: <uid-1>, job-name: web}, managedFields: [{apiVersion: batch/v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:labels: {.: {}, f:app: {}}}, f:spec: {f:backoffLimit: {}, f:completionMode: {}, f:completions: {}, f:manualSelector: {}, f:parallelism: {}, f:podReplacementPolicy: {}, f:suspend: {}, f:template: {f:metadata: {f:labels: {.: {}, f:app: {}}}, f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {backoffLimit: 6, completionMode: NonIndexed, completions: 1, manualSelector: false, parallelism: 1, podReplacementPolicy: TerminatingOrFailed, selector: {matchLabels: {batch.kubernetes.io/controller-uid: <uid-1>}}, suspend: false, template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: <uid-1>, batch.kubernetes.io/job-name: web, controller-uid: <uid-1>, job-name: web}}, spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, restartPolicy: Never, schedulerName: default-scheduler, securityContext: {}, terminationGracePeriodSeconds: 30}}}
        status: {}
