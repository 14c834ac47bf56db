title: A Service keeps what was allocated to it
summary: What a replace does to the clusterIP and the nodePorts, and the regression in 1.22.0.
kubernetes: '1.36'
view: { step: 0, reasons: true }
steps:
  - verb: create
    view:
      reasons: true
    expect: 201
    note: |
      This manifest names no address and no node port, so the server allocates them: a `clusterIP`, two
      `nodePort`s and a `healthCheckNodePort`. The Result marks each as new.

      Upstream: [kubernetes/kubernetes#103532](https://github.com/kubernetes/kubernetes/pull/103532) and
      [kubernetes/kubernetes#104601](https://github.com/kubernetes/kubernetes/pull/104601).
    submitted: &step1 |
      apiVersion: v1
      kind: Service
      metadata:
        name: web
      spec:
        type: LoadBalancer
        externalTrafficPolicy: Local
        ports:
        - name: http
          port: 80
        - name: https
          port: 443

  - verb: replace
    view:
      tab: object
      reasons: true
    expect: 200
    note: |
      Replace the Service with the manifest that created it. A replace sends the whole object, and this one has
      none of the four values.
      ---
      The server carries the `clusterIP` and the three ports over from the stored Service. Each is marked as kept.
    submitted: *step1

  - verb: replace
    view:
      compare:
        - { kubernetes: '1.21', expect: 422 }
        - { kubernetes: '1.22', expect: 200 }
    expect: 200
    note: |
      The same replace, on 1.21 and on 1.22.
      ---
      1.21 reads the missing `clusterIP` as a wish to unset it, and refuses. Carrying values over began in 1.22.
    submitted: *step1

  - verb: create
    expect: 201
    note: |
      A second Service, `shop`, names its own numbers, so that they are easy to follow: 30001 for `http`, 30002
      for `https` and 30003 for the health check.
    submitted: |
      apiVersion: v1
      kind: Service
      metadata:
        name: shop
      spec:
        type: LoadBalancer
        externalTrafficPolicy: Local
        clusterIP: 10.96.0.50
        healthCheckNodePort: 30003
        ports:
        - name: http
          port: 80
          nodePort: 30001
        - name: https
          port: 443
          nodePort: 30002

  - verb: replace
    view:
      compare:
        - { kubernetes: '1.21', expect: 200 }
        - { kubernetes: '1.22', expect: 200 }
    expect: 200
    note: |
      Repeat the `clusterIP`, and leave out both `nodePort`s.
      ---
      Now 1.21 accepts it too, but draws both ports anew: whoever used 30001 is cut off. 1.22 keeps them.
    submitted: |
      apiVersion: v1
      kind: Service
      metadata:
        name: shop
      spec:
        type: LoadBalancer
        externalTrafficPolicy: Local
        clusterIP: 10.96.0.50
        healthCheckNodePort: 30003
        ports:
        - name: http
          port: 80
        - name: https
          port: 443

  - verb: replace
    expect: 422
    note: |
      Swap the port of `http` with that of the health check.
      ---
      No release allows it. The health check still holds 30003 when `http` asks for it.
    submitted: |
      apiVersion: v1
      kind: Service
      metadata:
        name: shop
      spec:
        type: LoadBalancer
        externalTrafficPolicy: Local
        clusterIP: 10.96.0.50
        healthCheckNodePort: 30001
        ports:
        - name: http
          port: 80
          nodePort: 30003
        - name: https
          port: 443
          nodePort: 30002

  - verb: apply
    view:
      compare:
        - { verb: apply, expect: 500 }
        - { verb: replace, expect: 200 }
    expect: 500
    note: |
      `http` takes 30002, and `https` names no port. Here is apply beside replace.
      ---
      Apply sends a patch that leaves `https` on 30002, so two ports have one number: 500 from 1.23, and 422
      before. Replace gives `https` a new port.
    submitted: &step7 |
      apiVersion: v1
      kind: Service
      metadata:
        name: shop
      spec:
        type: LoadBalancer
        externalTrafficPolicy: Local
        clusterIP: 10.96.0.50
        healthCheckNodePort: 30003
        ports:
        - name: http
          port: 80
          nodePort: 30002
        - name: https
          port: 443

  - verb: replace
    view:
      compare:
        - { kubernetes: 1.22.0, expect: 422 }
        - { kubernetes: '1.22', expect: 200 }
    expect: 200
    note: |
      That replace, on 1.22.0 and 1.22.4. Before them, 1.21 accepted it.
      ---
      **The regression:** 1.22.0 carried 30002 over to `https` although `http` had just taken it, and then refused
      its own duplicate. The fix skips a value that is in use. 1.22.0 is modelled from the upstream report, not
      from a recording.
    submitted: *step7

  - verb: replace
    view:
      reasons: true
    expect: 200
    note: |
      Turn it into a `ClusterIP` Service.
      ---
      The address is kept. The three node ports are released, and another Service can have them.
    submitted: |
      apiVersion: v1
      kind: Service
      metadata:
        name: shop
      spec:
        type: ClusterIP
        ports:
        - name: http
          port: 80
        - name: https
          port: 443
