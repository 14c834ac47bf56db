title: Custom resources have their own rules
summary: A nested default needs its parent, and a strategic patch gets a 415.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: create
    expect: 201
    note: |
      This CRD gives `spec.heat` a default of 180.
    submitted: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: ovens.example.com
      spec:
        group: example.com
        scope: Namespaced
        names:
          plural: ovens
          kind: Oven
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                spec:
                  type: object
                  properties:
                    heat:
                      type: integer
                      default: 180

  - verb: create
    expect: 201
    note: |
      The CRD gives `spec.heat` a default. Create an Oven with no `spec`.
      ---
      It gets no `heat`: a default applies only inside a parent that exists. `default: {}` on `spec` would cure
      that.
    submitted: |
      apiVersion: example.com/v1
      kind: Oven
      metadata:
        name: kitchen

  - verb: strategic-patch
    expect: 415
    note: |
      Add an empty `spec` with `kubectl patch`, whose default type is strategic.
      ---
      Only built-in kinds take a strategic merge patch.
    submitted: &step3 |
      spec: {}

  - verb: merge-patch
    view:
      reasons: true
    expect: 200
    note: |
      With `--type=merge` it is accepted, and the default appears.
    submitted: *step3
