# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: pod/image-may-change
about: The image is one of the few things that may change.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        containers:
          - name: web
            image: nginx:1.27
    answer:
      terminal: pod/web created
      code: 201
      object:
        apiVersion: v1
        kind: Pod
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:enableServiceLinks: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, volumeMounts: [{mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: <volume-1>, readOnly: true}]}], dnsPolicy: ClusterFirst, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, priority: 0, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, serviceAccount: default, serviceAccountName: default, terminationGracePeriodSeconds: 30, tolerations: [{effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}, {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}], volumes: [{name: <volume-1>, projected: {defaultMode: 420, sources: [{serviceAccountToken: {expirationSeconds: 3607, path: token}}, {configMap: {items: [{key: ca.crt, path: ca.crt}], name: kube-root-ca.crt}}, {downwardAPI: {items: [{fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}, path: namespace}]}}]}}]}
        status: {phase: Pending, qosClass: BestEffort}
  - verb: strategic-patch
    submitted: |
      spec:
        containers:
          - name: web
            image: nginx:1.28
    answer:
      terminal: pod/web patched
      code: 200
      object:
        apiVersion: v1
        kind: Pod
        metadata: {creationTimestamp: <time>, generation: 2, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:enableServiceLinks: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}, manager: kubectl-create, operation: Update, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:containers: {'k:{"name":"web"}': {f:image: {}}}}}, manager: kubectl-patch, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
        spec: {containers: [{image: nginx:1.28, imagePullPolicy: IfNotPresent, name: web, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, volumeMounts: [{mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: <volume-1>, readOnly: true}]}], dnsPolicy: ClusterFirst, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, priority: 0, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, serviceAccount: default, serviceAccountName: default, terminationGracePeriodSeconds: 30, tolerations: [{effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}, {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}], volumes: [{name: <volume-1>, projected: {defaultMode: 420, sources: [{serviceAccountToken: {expirationSeconds: 3607, path: token}}, {configMap: {items: [{key: ca.crt, path: ca.crt}], name: kube-root-ca.crt}}, {downwardAPI: {items: [{fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}, path: namespace}]}}]}}]}
        status: {phase: Pending, qosClass: BestEffort}
  - verb: merge-patch
    submitted: |
      spec:
        hostname: other
    answer:
      terminal: |-
        The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
        @@ -162,7 +162,7 @@
           "SELinuxChangePolicy": null
          },
          "ImagePullSecrets": null,
        - "Hostname": "",
        + "Hostname": "other",
          "Subdomain": "",
          "SetHostnameAsFQDN": null,
          "Affinity": null,
      code: 422
      status:
        causes: [{field: spec, message: 'Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)«…»', reason: FieldValueForbidden}]
        message: 'Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)«…»'
        reason: Invalid
      refusal:
        kind: Pod
        name: web
---
id: pod/request-above-limit
about: A request may not exceed its limit.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        containers:
          - name: web
            image: nginx
            resources:
              requests: {cpu: '2'}
              limits: {cpu: '1'}
    answer:
      terminal: 'The Pod "web" is invalid: spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1'
      code: 422
      status:
        causes: [{field: 'spec.containers[0].resources.requests', message: 'Invalid value: "2": must be less than or equal to cpu limit of 1', reason: FieldValueInvalid}]
        message: 'Pod "web" is invalid: spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1'
        reason: Invalid
      refusal:
        kind: Pod
        name: web
