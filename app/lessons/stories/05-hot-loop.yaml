title: An operator that never rests
summary: Defaults make a manifest differ from its live object, so a controller writes in every round.
kubernetes: '1.24'
view: { step: 0, tab: object }
steps:
  - verb: create
    fieldManager: operator
    view:
      tab: object
    expect: 201
    note: |
      An operator creates a Deployment from this manifest. Each marked line of the Result is one that the server
      filled in, down to the probe and the volume sources.

      Upstream:
      [openshift/cluster-version-operator#559](https://github.com/openshift/cluster-version-operator/pull/559).
    submitted: &step1 |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: operator
      spec:
        selector:
          matchLabels:
            app: operator
        template:
          metadata:
            labels:
              app: operator
          spec:
            tolerations:
            - key: node.kubernetes.io/not-ready
              operator: Exists
              effect: NoSchedule
            - key: node.kubernetes.io/not-ready
              operator: Exists
              effect: NoExecute
              tolerationSeconds: 120
            volumes:
            - name: certs
              hostPath:
                path: /etc/ssl/certs
            - name: serving
              secret:
                secretName: serving-cert
            - name: facts
              downwardAPI:
                items:
                - path: labels
                  fieldRef:
                    fieldPath: metadata.labels
            containers:
            - name: operator
              image: example.com/operator:1.0
              env:
              - name: KUBERNETES_SERVICE_HOST
                value: 127.0.0.1
              livenessProbe:
                httpGet:
                  port: 9099

  - verb: put
    fieldManager: operator
    expect: 200
    note: |
      The live object now differs from the manifest, so the operator sends it again.
      ---
      The server fills in the same defaults, finds no change and stores nothing. The `resourceVersion` stays.
    submitted: *step1

  - verb: put
    fieldManager: operator
    view:
      tab: loop
    loop:
      compare: whole
      expect: loops
    expect: 200
    note: |
      The Loop view runs that operator round after round. It compares the whole manifest with the live object.
      ---
      Every round is sent, and none is stored. The fields to blame are the defaults.
    submitted: *step1

  - verb: put
    fieldManager: operator
    view:
      tab: loop
    loop:
      compare: defaulted
      expect: settles
    expect: 200
    note: |
      Now the operator applies the defaults before it compares, every volume source's too.
      ---
      It finds no difference, and sends nothing.
    submitted: *step1

  - verb: put
    fieldManager: operator
    view:
      tab: loop
    loop:
      compare: defaulted
      matchBy: [{ list: spec.template.spec.tolerations, key: key }]
      expect: loops
    expect: 200
    note: |
      Two `tolerations` may share a key, as these do. This operator matches them by key.
      ---
      It overwrites the first with the second, and never comes to rest.
    submitted: *step1

  - verb: put
    fieldManager: operator
    view:
      tab: loop
    loop:
      compare: defaulted
      trustLive: ['spec.template.spec.containers[name=operator].env[name=KUBERNETES_SERVICE_HOST]']
      expect: never-lands
    expect: 200
    note: |
      To end a loop, an operator may always trust the live value of one variable. Later the manifest changes
      `KUBERNETES_SERVICE_HOST`.
      ---
      The server would take the change, as the verdict says. The operator never sends it.
    submitted: &step6 |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: operator
      spec:
        selector:
          matchLabels:
            app: operator
        template:
          metadata:
            labels:
              app: operator
          spec:
            tolerations:
            - key: node.kubernetes.io/not-ready
              operator: Exists
              effect: NoSchedule
            - key: node.kubernetes.io/not-ready
              operator: Exists
              effect: NoExecute
              tolerationSeconds: 120
            volumes:
            - name: certs
              hostPath:
                path: /etc/ssl/certs
            - name: serving
              secret:
                secretName: serving-cert
            - name: facts
              downwardAPI:
                items:
                - path: labels
                  fieldRef:
                    fieldPath: metadata.labels
            containers:
            - name: operator
              image: example.com/operator:1.0
              env:
              - name: KUBERNETES_SERVICE_HOST
                value: api.internal.example.com
              livenessProbe:
                httpGet:
                  port: 9099

  - verb: server-side-apply
    fieldManager: operator
    force: true
    view:
      tab: loop
    loop:
      compare: none
      write: server-side-apply
      expect: loops
    expect: 200
    note: |
      Why compare at all? This operator sends a server-side apply in every round.
      ---
      On 1.24 each one is really stored, because the atomic list `downwardAPI.items` gets a default. On 1.25 it
      settles.
    submitted: *step6
