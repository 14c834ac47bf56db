# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: gang-jobs/keeps-parallelism
about: The parallelism of a Job in a gang can't change.
kubernetes: '1.36'
featureGates:
  GenericWorkload: true
  WorkloadWithJob: true
runtimeConfig:
  scheduling.k8s.io/v1alpha2: true
steps:
  - verb: store
    submitted: |
      apiVersion: scheduling.k8s.io/v1alpha2
      kind: PodGroup
      metadata:
        name: workers
      spec:
        disruptionMode: Pod
        schedulingPolicy:
          gang:
            minCount: 2
    answer:
      code: 200
      object:
        apiVersion: scheduling.k8s.io/v1alpha2
        kind: PodGroup
        metadata: {creationTimestamp: <time>, name: workers, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {disruptionMode: Pod, podGroupTemplateRef: null, schedulingPolicy: {gang: {minCount: 2}}}
        status: {}
  - verb: create
    submitted: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: train
      spec:
        template:
          spec:
            restartPolicy: Never
            schedulingGroup:
              podGroupName: workers
            containers:
              - name: train
                image: busybox:1.37
    answer:
      terminal: job.batch/train created
      code: 201
      object:
        apiVersion: batch/v1
        kind: Job
        metadata: {creationTimestamp: <time>, generation: 1, labels: {batch.kubernetes.io/controller-uid: <uid-2>, batch.kubernetes.io/job-name: train, controller-uid: <uid-2>, job-name: train}, managedFields: [{apiVersion: batch/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:backoffLimit: {}, f:completionMode: {}, f:completions: {}, f:manualSelector: {}, f:parallelism: {}, f:podReplacementPolicy: {}, f:suspend: {}, f:template: {f:spec: {f:containers: {'k:{"name":"train"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:restartPolicy: {}, f:schedulerName: {}, f:schedulingGroup: {.: {}, f:podGroupName: {}}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: train, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {backoffLimit: 6, completionMode: NonIndexed, completions: 1, manualSelector: false, parallelism: 1, podReplacementPolicy: TerminatingOrFailed, selector: {matchLabels: {batch.kubernetes.io/controller-uid: <uid-2>}}, suspend: false, template: {metadata: {labels: {batch.kubernetes.io/controller-uid: <uid-2>, batch.kubernetes.io/job-name: train, controller-uid: <uid-2>, job-name: train}}, spec: {containers: [{image: busybox:1.37, imagePullPolicy: IfNotPresent, name: train, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, restartPolicy: Never, schedulerName: default-scheduler, schedulingGroup: {podGroupName: workers}, securityContext: {}, terminationGracePeriodSeconds: 30}}}
        status: {}
  - verb: merge-patch
    submitted: |
      spec:
        parallelism: 2
    answer:
      terminal: 'Error from server (Forbidden): jobs.batch "train" is forbidden: cannot change parallelism for a Job referencing gang-scheduled PodGroup "workers"'
      code: 403
      status:
        causes: []
        message: 'jobs.batch "train" is forbidden: cannot change parallelism for a Job referencing gang-scheduled PodGroup "workers"'
        reason: Forbidden
      refusal:
        group: batch
        kind: jobs
        name: train
---
id: gang-jobs/basic-group
about: In a group that is no gang, it can.
kubernetes: '1.36'
featureGates:
  GenericWorkload: true
  WorkloadWithJob: true
runtimeConfig:
  scheduling.k8s.io/v1alpha2: true
steps:
  - verb: store
    submitted: |
      apiVersion: scheduling.k8s.io/v1alpha2
      kind: PodGroup
      metadata:
        name: workers
      spec:
        disruptionMode: Pod
        schedulingPolicy:
          basic: {}
    answer:
      code: 200
      object:
        apiVersion: scheduling.k8s.io/v1alpha2
        kind: PodGroup
        metadata: {creationTimestamp: <time>, name: workers, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {disruptionMode: Pod, podGroupTemplateRef: null, schedulingPolicy: {basic: {}}}
        status: {}
  - verb: create
    submitted: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: train
      spec:
        template:
          spec:
            restartPolicy: Never
            schedulingGroup:
              podGroupName: workers
            containers:
              - name: train
                image: busybox:1.37
    answer:
      terminal: job.batch/train created
      code: 201
      object:
        apiVersion: batch/v1
        kind: Job
        metadata: {creationTimestamp: <time>, generation: 1, labels: {batch.kubernetes.io/controller-uid: <uid-2>, batch.kubernetes.io/job-name: train, controller-uid: <uid-2>, job-name: train}, managedFields: [{apiVersion: batch/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:backoffLimit: {}, f:completionMode: {}, f:completions: {}, f:manualSelector: {}, f:parallelism: {}, f:podReplacementPolicy: {}, f:suspend: {}, f:template: {f:spec: {f:containers: {'k:{"name":"train"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:restartPolicy: {}, f:schedulerName: {}, f:schedulingGroup: {.: {}, f:podGroupName: {}}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: train, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {backoffLimit: 6, completionMode: NonIndexed, completions: 1, manualSelector: false, parallelism: 1, podReplacementPolicy: TerminatingOrFailed, selector: {matchLabels: {batch.kubernetes.io/controller-uid: <uid-2>}}, suspend: false, template: {metadata: {labels: {batch.kubernetes.io/controller-uid: <uid-2>, batch.kubernetes.io/job-name: train, controller-uid: <uid-2>, job-name: train}}, spec: {containers: [{image: busybox:1.37, imagePullPolicy: IfNotPresent, name: train, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, restartPolicy: Never, schedulerName: default-scheduler, schedulingGroup: {podGroupName: workers}, securityContext: {}, terminationGracePeriodSeconds: 30}}}
        status: {}
  - verb: merge-patch
    submitted: |
      spec:
        parallelism: 2
    answer:
      terminal: job.batch/train patched
      code: 200
      object:
        apiVersion: batch/v1
        kind: Job
        metadata: {creationTimestamp: <time>, generation: 2, labels: {batch.kubernetes.io/controller-uid: <uid-2>, batch.kubernetes.io/job-name: train, controller-uid: <uid-2>, job-name: train}, managedFields: [{apiVersion: batch/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:backoffLimit: {}, f:completionMode: {}, f:completions: {}, f:manualSelector: {}, f:podReplacementPolicy: {}, f:suspend: {}, f:template: {f:spec: {f:containers: {'k:{"name":"train"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:restartPolicy: {}, f:schedulerName: {}, f:schedulingGroup: {.: {}, f:podGroupName: {}}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}}}, manager: kubectl-create, operation: Update, time: <time>}, {apiVersion: batch/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:parallelism: {}}}, manager: kubectl-patch, operation: Update, time: <time>}], name: train, namespace: default, resourceVersion: <version-3>, uid: <uid-2>}
        spec: {backoffLimit: 6, completionMode: NonIndexed, completions: 1, manualSelector: false, parallelism: 2, podReplacementPolicy: TerminatingOrFailed, selector: {matchLabels: {batch.kubernetes.io/controller-uid: <uid-2>}}, suspend: false, template: {metadata: {labels: {batch.kubernetes.io/controller-uid: <uid-2>, batch.kubernetes.io/job-name: train, controller-uid: <uid-2>, job-name: train}}, spec: {containers: [{image: busybox:1.37, imagePullPolicy: IfNotPresent, name: train, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, restartPolicy: Never, schedulerName: default-scheduler, schedulingGroup: {podGroupName: workers}, securityContext: {}, terminationGracePeriodSeconds: 30}}}
        status: {}
