# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: mutating-webhook-configuration/defaults
about: The policies, the selectors, the port and the timeout are filled in.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata:
        name: web
      webhooks:
        - name: check.example.com
          admissionReviewVersions:
            - v1
          sideEffects: None
          clientConfig:
            service:
              name: hook
              namespace: default
    answer:
      terminal: mutatingwebhookconfiguration.admissionregistration.k8s.io/web created
      code: 201
      object:
        apiVersion: admissionregistration.k8s.io/v1
        kind: MutatingWebhookConfiguration
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: admissionregistration.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:webhooks: {.: {}, 'k:{"name":"check.example.com"}': {.: {}, f:admissionReviewVersions: {}, f:clientConfig: {.: {}, f:service: {.: {}, f:name: {}, f:namespace: {}, f:port: {}}}, f:failurePolicy: {}, f:matchPolicy: {}, f:name: {}, f:namespaceSelector: {}, f:objectSelector: {}, f:reinvocationPolicy: {}, f:sideEffects: {}, f:timeoutSeconds: {}}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, resourceVersion: <version-1>, uid: <uid-1>}
        webhooks: [{admissionReviewVersions: [v1], clientConfig: {service: {name: hook, namespace: default, port: 443}}, failurePolicy: Fail, matchPolicy: Equivalent, name: check.example.com, namespaceSelector: {}, objectSelector: {}, reinvocationPolicy: Never, sideEffects: None, timeoutSeconds: 10}]
---
id: mutating-webhook-configuration/reinvocation
about: There are two reinvocation policies.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata:
        name: web
      webhooks:
        - name: check.example.com
          admissionReviewVersions:
            - v1
          sideEffects: None
          reinvocationPolicy: Always
          clientConfig:
            service:
              name: hook
              namespace: default
    answer:
      terminal: 'The MutatingWebhookConfiguration "web" is invalid: webhooks[0].reinvocationPolicy: Unsupported value: "Always": supported values: "IfNeeded", "Never"'
      code: 422
      status:
        causes: [{field: 'webhooks[0].reinvocationPolicy', message: 'Unsupported value: "Always": supported values: "IfNeeded", "Never"', reason: FieldValueNotSupported}]
        message: 'MutatingWebhookConfiguration.admissionregistration.k8s.io "web" is invalid: webhooks[0].reinvocationPolicy: Unsupported value: "Always": supported values: "IfNeeded", "Never"'
        reason: Invalid
      refusal:
        group: admissionregistration.k8s.io
        kind: MutatingWebhookConfiguration
        name: web
