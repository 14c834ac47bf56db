# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: pod-template/defaults
about: The template gets the defaults of a Pod, and nothing from admission.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: PodTemplate
      metadata:
        name: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
            - name: web
              image: nginx:1.27
    answer:
      terminal: podtemplate/web created
      code: 201
      object:
        apiVersion: v1
        kind: PodTemplate
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:template: {f:metadata: {f:labels: {.: {}, f:app: {}}}, f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        template: {metadata: {labels: {app: web}}, spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}], dnsPolicy: ClusterFirst, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, terminationGracePeriodSeconds: 30}}
---
id: pod-template/needs-a-container
about: It needs a container.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: PodTemplate
      metadata:
        name: web
      template:
        spec: {}
    answer:
      terminal: 'The PodTemplate "web" is invalid: template.spec.containers: Required value'
      code: 422
      status:
        causes: [{field: template.spec.containers, message: Required value, reason: FieldValueRequired}]
        message: 'PodTemplate "web" is invalid: template.spec.containers: Required value'
        reason: Invalid
      refusal:
        kind: PodTemplate
        name: web
