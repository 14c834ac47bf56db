# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: ingress/path-type
about: Each path needs a pathType.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: web
      spec:
        rules:
          - http:
              paths: [{path: /, backend: {service: {name: web, port: {number: 80}}}}]
    answer:
      terminal: 'The Ingress "web" is invalid: spec.rules[0].http.paths[0].pathType: Required value: pathType must be specified'
      code: 422
      status:
        causes: [{field: 'spec.rules[0].http.paths[0].pathType', message: 'Required value: pathType must be specified', reason: FieldValueRequired}]
        message: 'Ingress.networking.k8s.io "web" is invalid: spec.rules[0].http.paths[0].pathType: Required value: pathType must be specified'
        reason: Invalid
      refusal:
        group: networking.k8s.io
        kind: Ingress
        name: web
---
id: ingress/needs-a-backend
about: It needs rules or a default backend.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: web
      spec: {}
    answer:
      terminal: 'The Ingress "web" is invalid: spec: Invalid value: null: either `defaultBackend` or `rules` must be specified'
      code: 422
      status:
        causes: [{field: spec, message: 'Invalid value: null: either `defaultBackend` or `rules` must be specified', reason: FieldValueInvalid}]
        message: 'Ingress.networking.k8s.io "web" is invalid: spec: Invalid value: null: either `defaultBackend` or `rules` must be specified'
        reason: Invalid
      refusal:
        group: networking.k8s.io
        kind: Ingress
        name: web
