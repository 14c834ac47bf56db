title: Load balancer status on a Service that is none
summary: The status subresource, a feature gate from absent to locked, and a field that is silently cleared.
kubernetes: '1.29'
view: { step: 0 }
steps:
  - verb: create
    expect: 201
    note: |
      A `ClusterIP` Service has no load balancer. Some controllers wrote an address into its `status.loadBalancer`
      all the same.

      Upstream: [kubernetes/kubernetes#119789](https://github.com/kubernetes/kubernetes/pull/119789).
    submitted: |
      apiVersion: v1
      kind: Service
      metadata:
        name: web
      spec:
        type: ClusterIP
        ports:
        - port: 80

  - verb: merge-patch
    subresource: status
    view:
      gates: true
    expect: 422
    note: |
      A controller writes that address through the `status` subresource.
      ---
      From 1.29 it is refused. The feature gate `AllowServiceLBStatusOnNonLB` would change this result. The next two
      steps try it on four releases.
    submitted: |
      status:
        loadBalancer:
          ingress:
          - ip: 203.0.113.7

  - verb: merge-patch
    subresource: status
    view:
      compare:
        - { kubernetes: '1.29', featureGates: { AllowServiceLBStatusOnNonLB: true }, expect: 200 }
        - { kubernetes: '1.31', featureGates: { AllowServiceLBStatusOnNonLB: true }, expect: 422 }
    expect: 422
    note: |
      Such a write with the gate on, on 1.29 and on 1.31.
      ---
      The gate can be set from 1.29 to 1.31. On 1.30 and 1.31 it restores only part of the old behaviour: `ipMode`
      is then required.
    submitted: |
      status:
        loadBalancer:
          ingress:
          - ip: 203.0.113.8

  - verb: merge-patch
    subresource: status
    view:
      compare:
        - { kubernetes: '1.25', expect: 200 }
        - { kubernetes: '1.32', expect: 422 }
    expect: 422
    note: |
      Before the gate, and after it.
      ---
      1.25 has no such gate and accepts the write. From 1.32 the gate is locked off, and no setting lets the write
      through.
    submitted: |
      status:
        loadBalancer:
          ingress:
          - ip: 203.0.113.9

  - verb: store
    expect: 200
    note: |
      Another Service, `shop`, got such a status before the cluster was upgraded. It is still in storage.
    submitted: |
      apiVersion: v1
      kind: Service
      metadata:
        name: shop
        namespace: default
        resourceVersion: '4100'
      spec:
        type: ClusterIP
        clusterIP: 10.96.0.50
        clusterIPs:
        - 10.96.0.50
        ipFamilies:
        - IPv4
        ipFamilyPolicy: SingleStack
        ports:
        - port: 80
          protocol: TCP
          targetPort: 80
      status:
        loadBalancer:
          ingress:
          - ip: 203.0.113.7

  - verb: merge-patch
    subresource: status
    expect: 422
    note: |
      Write a condition, which has nothing to do with load balancers.
      ---
      The whole status is validated, so the leftover blocks the write.
    submitted: &step6 |
      status:
        conditions:
        - type: Ready
          status: 'True'
          reason: Checked
          message: All is well.
          lastTransitionTime: '2025-03-01T10:00:00Z'

  - verb: merge-patch
    view:
      reasons: true
    expect: 200
    note: |
      Add an annotation.
      ---
      From 1.23 any update of the spec or the metadata clears that status, with no warning. The Result shows the
      removed `ingress`.
    submitted: |
      metadata:
        annotations:
          team: checkout

  - verb: merge-patch
    subresource: status
    expect: 200
    note: |
      Write the condition again.
      ---
      With the leftover gone, it is accepted.
    submitted: *step6
