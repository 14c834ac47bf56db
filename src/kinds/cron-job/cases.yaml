# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: cron-job/five-fields
about: A schedule has five fields, and none for seconds.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: batch/v1
      kind: CronJob
      metadata:
        name: web
      spec:
        schedule: 0 0 * * * *
        jobTemplate:
          spec:
            template:
              metadata: {labels: {app: web}}
              spec: {restartPolicy: Never, containers: [{name: web, image: nginx:1.27}]}
    answer:
      terminal: 'The CronJob "web" is invalid: spec.schedule: Invalid value: "0 0 * * * *": expected exactly 5 fields, found 6: [0 0 * * * *]'
      code: 422
      status:
        causes: [{field: spec.schedule, message: 'Invalid value: "0 0 * * * *": expected exactly 5 fields, found 6: [0 0 * * * *]', reason: FieldValueInvalid}]
        message: 'CronJob.batch "web" is invalid: spec.schedule: Invalid value: "0 0 * * * *": expected exactly 5 fields, found 6: [0 0 * * * *]'
        reason: Invalid
      refusal:
        group: batch
        kind: CronJob
        name: web
---
id: cron-job/defaults
about: The history limits and the concurrency policy are filled in.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: batch/v1
      kind: CronJob
      metadata:
        name: web
      spec:
        schedule: 0 * * * *
        jobTemplate:
          spec:
            template:
              metadata: {labels: {app: web}}
              spec: {restartPolicy: Never, containers: [{name: web, image: nginx:1.27}]}
    answer:
      terminal: cronjob.batch/web created
      code: 201
      object:
        apiVersion: batch/v1
        kind: CronJob
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: batch/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:concurrencyPolicy: {}, f:failedJobsHistoryLimit: {}, f:jobTemplate: {f:spec: {f:template: {f:metadata: {f:labels: {.: {}, f:app: {}}}, f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}}}, f:schedule: {}, f:successfulJobsHistoryLimit: {}, f:suspend: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {concurrencyPolicy: Allow, failedJobsHistoryLimit: 1, jobTemplate: {metadata: {}, spec: {template: {metadata: {labels: {app: web}}, spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, restartPolicy: Never, schedulerName: default-scheduler, securityContext: {}, terminationGracePeriodSeconds: 30}}}}, schedule: 0 * * * *, successfulJobsHistoryLimit: 3, suspend: false}
        status: {}
