# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: label/wants-overwrite
about: kubectl itself refuses to change a label's value, unless it is told to overwrite it.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, labels: {tier: front}}}'
    answer:
      terminal: configmap/settings created
      code: 201
      object:
        apiVersion: v1
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, labels: {tier: front}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:labels: {.: {}, f:tier: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-1>, uid: <uid-1>}
  - verb: kubectl
    submitted: kubectl label cm settings tier=back
    answer:
      terminal: 'error: ''tier'' already has a value (front), and --overwrite is false'
      code: 0
  - verb: kubectl
    submitted: kubectl label cm settings tier=back --overwrite
    answer:
      terminal: configmap/settings labeled
      code: 200
      object:
        apiVersion: v1
        kind: ConfigMap
        metadata: {creationTimestamp: <time>, labels: {tier: back}, managedFields: [{apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:labels: {}}}, manager: kubectl-create, operation: Update, time: <time>}, {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:labels: {f:tier: {}}}}, manager: kubectl-label, operation: Update, time: <time>}], name: settings, namespace: default, resourceVersion: <version-2>, uid: <uid-1>}
  - verb: kubectl
    submitted: kubectl get cm -L tier
    answer:
      terminal: |-
        NAME       DATA   AGE   TIER
        settings   0      1s    back
      code: 200
---
id: run/dry-runs
about: A dry run in the client lets through a name that the server refuses.
kubernetes: '1.34'
steps:
  - verb: kubectl
    submitted: kubectl run Probe --image=nginx --dry-run=client -o yaml
    answer:
      terminal: |-
        apiVersion: v1
        kind: Pod
        metadata:
          labels:
            run: Probe
          name: Probe
        spec:
          containers:
          - image: nginx
            name: Probe
            resources: {}
          dnsPolicy: ClusterFirst
          restartPolicy: Always
        status: {}
      code: 200
  - verb: kubectl
    submitted: kubectl run Probe --image=nginx --dry-run=server
    answer:
      terminal: |-
        The Pod "Probe" is invalid: 
        * metadata.name: Invalid value: "Probe": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
        * spec.containers[0].name: Invalid value: "Probe": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
      code: 422
      status:
        causes: [{field: metadata.name, message: 'Invalid value: "Probe": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character (e.g. ''example.com'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'')', reason: FieldValueInvalid}, {field: 'spec.containers[0].name', message: 'Invalid value: "Probe": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or ''-'', and must start and end with an alphanumeric character (e.g. ''my-name'',  or ''123-abc'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?'')', reason: FieldValueInvalid}]
        reason: Invalid
      refusal:
        kind: Pod
        message: 'Pod "Probe" is invalid: [<cause>, <cause>]'
        name: Probe
