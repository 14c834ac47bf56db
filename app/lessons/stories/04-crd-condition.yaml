title: The path in a CRD's condition
summary: Two releases word one condition differently, and a guard keeps them from rewriting it for ever.
kubernetes: '1.17'
view: { step: 0, tab: object }
steps:
  - verb: apply
    view:
      tab: object
    expect: 201
    note: |
      `size` and `colour` have no `type`, so these schemas aren't structural. Under `v1beta1` the CRD is accepted
      and gets a `NonStructuralSchema` condition, while `metadata.generation` stays 1. Errors links each path in
      the condition to its line.

      Upstream: [kubernetes/kubernetes#84560](https://github.com/kubernetes/kubernetes/pull/84560).
    submitted: &step1 |
      apiVersion: apiextensions.k8s.io/v1beta1
      kind: CustomResourceDefinition
      metadata:
        name: kites.example.com
      spec:
        group: example.com
        scope: Namespaced
        names:
          plural: kites
          kind: Kite
        versions:
        - name: v1alpha1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                size:
                  description: In centimetres.
        - name: v1
          served: true
          storage: false
          schema:
            openAPIV3Schema:
              type: object
              properties:
                colour:
                  description: Any paint name.

  - verb: apply
    view:
      compare:
        - { kubernetes: '1.16', expect: 200 }
        - { kubernetes: '1.17', expect: 200 }
    expect: 200
    note: |
      Two releases word that condition differently. 1.16 writes `spec.version[v1alpha1]`, and 1.17 writes
      `spec.versions[0]`. 1.16 is modelled from the upstream report, not from a recording.
    submitted: *step1

  - verb: apply
    view:
      tab: loop
    loop:
      compare: only-set
      rival: { type: api-server, kubernetes: '1.16', guard: false }
      expect: loops
    expect: 200
    note: |
      During an upgrade, servers of both releases share the CRD. Suppose that each rewrote the message whenever it
      differed from its own.
      ---
      They would take turns for ever. Every round stores a write, and the generation never moves.
    submitted: *step1

  - verb: apply
    view:
      tab: loop
    loop:
      compare: only-set
      rival: { type: api-server, kubernetes: '1.16', guard: true }
      expect: settles
    expect: 200
    note: |
      The real servers have a guard: each writes this condition at most once a generation.
      ---
      A condition doesn't move the generation, so the message is rewritten once and both servers rest.
    submitted: *step1

  - verb: apply
    expect: 200
    note: |
      Give `size` a type.
      ---
      A change of the spec moves the generation to 2, and the condition is written again. Only `colour` is left in
      it.
    submitted: |
      apiVersion: apiextensions.k8s.io/v1beta1
      kind: CustomResourceDefinition
      metadata:
        name: kites.example.com
      spec:
        group: example.com
        scope: Namespaced
        names:
          plural: kites
          kind: Kite
        versions:
        - name: v1alpha1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                size:
                  type: integer
                  description: In centimetres.
        - name: v1
          served: true
          storage: false
          schema:
            openAPIV3Schema:
              type: object
              properties:
                colour:
                  description: Any paint name.

  - verb: create
    expect: 422
    note: |
      The same schemas under `apiextensions.k8s.io/v1`, the only version from 1.22.
      ---
      There a schema must be structural, so what was a condition is a refusal.
    submitted: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: gliders.example.com
      spec:
        group: example.com
        scope: Namespaced
        names:
          plural: gliders
          kind: Glider
        versions:
        - name: v1alpha1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                size:
                  description: In centimetres.
        - name: v1
          served: true
          storage: false
          schema:
            openAPIV3Schema:
              type: object
              properties:
                colour:
                  description: Any paint name.
