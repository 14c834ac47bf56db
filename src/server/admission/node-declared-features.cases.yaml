# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: node-declared-features/not-declared
about: An init container is resized only on a node that declares the feature.
kubernetes: '1.36'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Node
      metadata:
        name: one
      status:
        allocatable:
          cpu: '2'
    answer:
      terminal: node/one created
      code: 201
      object:
        apiVersion: v1
        kind: Node
        metadata: {creationTimestamp: <time>, name: one, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {taints: [{effect: NoSchedule, key: node.kubernetes.io/not-ready}]}
        status: {allocatable: {cpu: '2'}, daemonEndpoints: {kubeletEndpoint: {Port: 0}}, nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}}
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        nodeName: one
        initContainers:
          - name: setup
            image: busybox:1.37
        containers:
          - name: web
            image: nginx:1.27
            resources:
              requests:
                cpu: 500m
    answer:
      terminal: pod/web created
      code: 201
      object:
        apiVersion: v1
        kind: Pod
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {.: {}, f:requests: {.: {}, f:cpu: {}}}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:enableServiceLinks: {}, f:initContainers: {.: {}, 'k:{"name":"setup"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:nodeName: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, volumeMounts: [{mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: <volume-1>, readOnly: true}]}], dnsPolicy: ClusterFirst, enableServiceLinks: true, initContainers: [{image: busybox:1.37, imagePullPolicy: IfNotPresent, name: setup, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, volumeMounts: [{mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: <volume-1>, readOnly: true}]}], nodeName: one, preemptionPolicy: PreemptLowerPriority, priority: 0, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, serviceAccount: default, serviceAccountName: default, terminationGracePeriodSeconds: 30, tolerations: [{effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}, {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}], volumes: [{name: <volume-1>, projected: {defaultMode: 420, sources: [{serviceAccountToken: {expirationSeconds: 3607, path: token}}, {configMap: {items: [{key: ca.crt, path: ca.crt}], name: kube-root-ca.crt}}, {downwardAPI: {items: [{fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}, path: namespace}]}}]}}]}
        status: {phase: Pending, qosClass: Burstable}
  - verb: strategic-patch
    subresource: resize
    submitted: |
      spec:
        initContainers:
          - name: setup
            resources:
              requests:
                cpu: '1'
    answer:
      terminal: 'Error from server (Forbidden): pods "web" is forbidden: pod update requires features InPlacePodVerticalScalingInitContainers which are not available on node "one"'
      code: 403
      status:
        causes: []
        message: 'pods "web" is forbidden: pod update requires features InPlacePodVerticalScalingInitContainers which are not available on node "one"'
        reason: Forbidden
      refusal:
        kind: pods
        name: web
---
id: node-declared-features/declared
about: With the feature declared, the resize goes through.
kubernetes: '1.36'
steps:
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Node
      metadata:
        name: one
      status:
        allocatable:
          cpu: '2'
        declaredFeatures:
          - InPlacePodVerticalScalingInitContainers
    answer:
      terminal: node/one created
      code: 201
      object:
        apiVersion: v1
        kind: Node
        metadata: {creationTimestamp: <time>, name: one, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {taints: [{effect: NoSchedule, key: node.kubernetes.io/not-ready}]}
        status: {allocatable: {cpu: '2'}, daemonEndpoints: {kubeletEndpoint: {Port: 0}}, declaredFeatures: [InPlacePodVerticalScalingInitContainers], nodeInfo: {architecture: '', bootID: '', containerRuntimeVersion: '', kernelVersion: '', kubeProxyVersion: '', kubeletVersion: '', machineID: '', operatingSystem: '', osImage: '', systemUUID: ''}}
  - verb: create
    submitted: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web
      spec:
        nodeName: one
        initContainers:
          - name: setup
            image: busybox:1.37
        containers:
          - name: web
            image: nginx:1.27
            resources:
              requests:
                cpu: 500m
    answer:
      terminal: pod/web created
      code: 201
      object:
        apiVersion: v1
        kind: Pod
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {.: {}, f:requests: {.: {}, f:cpu: {}}}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:enableServiceLinks: {}, f:initContainers: {.: {}, 'k:{"name":"setup"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:nodeName: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, volumeMounts: [{mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: <volume-1>, readOnly: true}]}], dnsPolicy: ClusterFirst, enableServiceLinks: true, initContainers: [{image: busybox:1.37, imagePullPolicy: IfNotPresent, name: setup, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, volumeMounts: [{mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: <volume-1>, readOnly: true}]}], nodeName: one, preemptionPolicy: PreemptLowerPriority, priority: 0, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, serviceAccount: default, serviceAccountName: default, terminationGracePeriodSeconds: 30, tolerations: [{effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}, {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}], volumes: [{name: <volume-1>, projected: {defaultMode: 420, sources: [{serviceAccountToken: {expirationSeconds: 3607, path: token}}, {configMap: {items: [{key: ca.crt, path: ca.crt}], name: kube-root-ca.crt}}, {downwardAPI: {items: [{fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}, path: namespace}]}}]}}]}
        status: {phase: Pending, qosClass: Burstable}
  - verb: strategic-patch
    subresource: resize
    submitted: |
      spec:
        initContainers:
          - name: setup
            resources:
              requests:
                cpu: '1'
    answer:
      terminal: pod/web patched
      code: 200
      object:
        apiVersion: v1
        kind: Pod
        metadata: {creationTimestamp: <time>, generation: 2, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:containers: {'k:{"name":"web"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {.: {}, f:requests: {.: {}, f:cpu: {}}}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:dnsPolicy: {}, f:enableServiceLinks: {}, f:initContainers: {.: {}, 'k:{"name":"setup"}': {.: {}, f:image: {}, f:imagePullPolicy: {}, f:name: {}, f:resources: {}, f:terminationMessagePath: {}, f:terminationMessagePolicy: {}}}, f:nodeName: {}, f:restartPolicy: {}, f:schedulerName: {}, f:securityContext: {}, f:terminationGracePeriodSeconds: {}}}, manager: kubectl-create, operation: Update, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:initContainers: {'k:{"name":"setup"}': {f:resources: {f:requests: {.: {}, f:cpu: {}}}}}}}, manager: kubectl-patch, operation: Update, subresource: resize, time: <time>}], name: web, namespace: default, resourceVersion: <version-3>, uid: <uid-2>}
        spec: {containers: [{image: nginx:1.27, imagePullPolicy: IfNotPresent, name: web, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, volumeMounts: [{mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: <volume-1>, readOnly: true}]}], dnsPolicy: ClusterFirst, enableServiceLinks: true, initContainers: [{image: busybox:1.37, imagePullPolicy: IfNotPresent, name: setup, resources: {requests: {cpu: '1'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, volumeMounts: [{mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: <volume-1>, readOnly: true}]}], nodeName: one, preemptionPolicy: PreemptLowerPriority, priority: 0, restartPolicy: Always, schedulerName: default-scheduler, securityContext: {}, serviceAccount: default, serviceAccountName: default, terminationGracePeriodSeconds: 30, tolerations: [{effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}, {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}], volumes: [{name: <volume-1>, projected: {defaultMode: 420, sources: [{serviceAccountToken: {expirationSeconds: 3607, path: token}}, {configMap: {items: [{key: ca.crt, path: ca.crt}], name: kube-root-ca.crt}}, {downwardAPI: {items: [{fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}, path: namespace}]}}]}}]}
        status: {phase: Pending, qosClass: Burstable}
