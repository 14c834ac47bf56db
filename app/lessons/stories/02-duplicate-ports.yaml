title: Two ports with one number
summary: kubectl apply says "configured" while it edits or deletes the wrong Service port.
kubernetes: '1.36'
view: { step: 0 }
steps:
  - verb: apply
    expect: 201
    note: |
      A DNS Service listens on TCP port 53. A strategic merge patch, which `kubectl apply` sends, knows a Service
      port by its **merge key**: `port` alone.

      Upstream: [kubernetes/kubernetes#59119](https://github.com/kubernetes/kubernetes/issues/59119).
    submitted: &step1 |
      apiVersion: v1
      kind: Service
      metadata:
        name: dns
      spec:
        ports:
        - name: metrics
          port: 9153
        - name: dns-tcp
          port: 53
          protocol: TCP
          targetPort: 5353

  - verb: apply
    view:
      tab: request
    expect: 200
    note: |
      Add UDP on the same number.
      ---
      kubectl says "configured", and there is no UDP port. To the patch, both entries are "port 53".
    submitted: &step2 |
      apiVersion: v1
      kind: Service
      metadata:
        name: dns
      spec:
        ports:
        - name: metrics
          port: 9153
        - name: dns-tcp
          port: 53
          protocol: TCP
          targetPort: 5353
        - name: dns-udp
          port: 53
          protocol: UDP
          targetPort: 5353

  - verb: server-side-apply
    expect: 200
    note: |
      Send the same file by server-side apply.
      ---
      It knows a port by `port` and `protocol`, so UDP is added beside TCP.
    submitted: *step2

  - verb: apply
    expect: 200
    note: |
      Back to `kubectl apply`. Change the `targetPort` of UDP alone.
      ---
      The patch says "port 53", and the server edits the first entry that matches: TCP.
    submitted: |
      apiVersion: v1
      kind: Service
      metadata:
        name: dns
      spec:
        ports:
        - name: metrics
          port: 9153
        - name: dns-tcp
          port: 53
          protocol: TCP
          targetPort: 5353
        - name: dns-udp
          port: 53
          protocol: UDP
          targetPort: 1053

  - verb: apply
    view:
      tab: request
    expect: 200
    note: |
      Remove UDP from the file.
      ---
      The patch has `$patch: delete` for "port 53", and both entries go.
    submitted: *step1

  - verb: strategic-patch
    view:
      tab: request
    expect: 422
    note: |
      Give `metrics` a new number with a strategic patch.
      ---
      A new number is a new entry, whatever its name. The list then has two ports called `metrics`.
    submitted: |
      spec:
        ports:
        - name: metrics
          port: 9090

  - verb: apply
    expect: 200
    note: |
      Add a second TCP port with the number of `metrics`, by mistake.
      ---
      There is no error. The two entries are blended into one.
    submitted: |
      apiVersion: v1
      kind: Service
      metadata:
        name: dns
      spec:
        ports:
        - name: metrics
          port: 9153
        - name: health
          port: 9153
          targetPort: 8080

  - verb: create
    view:
      compare:
        - { verb: create, expect: 422 }
        - { verb: server-side-apply, expect: 500 }
    expect: 422
    note: |
      A true duplicate has the same number and the same protocol.
      ---
      Create refuses it with 422, and server-side apply with 500. No duplicate is ever stored.
    submitted: |
      apiVersion: v1
      kind: Service
      metadata:
        name: twice
      spec:
        ports:
        - name: a
          port: 80
        - name: b
          port: 80
