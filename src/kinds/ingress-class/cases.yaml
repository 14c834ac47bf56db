# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: ingress-class/controller-form
about: A controller is named by a domain and a path.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: networking.k8s.io/v1
      kind: IngressClass
      metadata:
        name: web
      spec:
        controller: nginx
    answer:
      terminal: 'The IngressClass "web" is invalid: spec.controller: Invalid value: "nginx": must be a domain-prefixed path (such as "acme.io/foo")'
      code: 422
      status:
        causes: [{field: spec.controller, message: 'Invalid value: "nginx": must be a domain-prefixed path (such as "acme.io/foo")', reason: FieldValueInvalid}]
        message: 'IngressClass.networking.k8s.io "web" is invalid: spec.controller: Invalid value: "nginx": must be a domain-prefixed path (such as "acme.io/foo")'
        reason: Invalid
      refusal:
        group: networking.k8s.io
        kind: IngressClass
        name: web
---
id: ingress-class/controller-is-fixed
about: The controller never changes.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: networking.k8s.io/v1
      kind: IngressClass
      metadata:
        name: web
      spec:
        controller: example.com/a
    answer:
      terminal: ingressclass.networking.k8s.io/web created
      code: 201
      object:
        apiVersion: networking.k8s.io/v1
        kind: IngressClass
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: networking.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:controller: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {controller: example.com/a}
  - verb: merge-patch
    submitted: |
      spec:
        controller: example.com/b
    answer:
      terminal: 'The IngressClass "web" is invalid: spec.controller: Invalid value: "example.com/b": field is immutable'
      code: 422
      status:
        causes: [{field: spec.controller, message: 'Invalid value: "example.com/b": field is immutable', reason: FieldValueInvalid}]
        message: 'IngressClass.networking.k8s.io "web" is invalid: spec.controller: Invalid value: "example.com/b": field is immutable'
        reason: Invalid
      refusal:
        group: networking.k8s.io
        kind: IngressClass
        name: web
