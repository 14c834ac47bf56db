# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: validating-webhook-configuration/side-effects
about: A webhook must state its side effects.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata:
        name: web
      webhooks:
        - name: check.example.com
          admissionReviewVersions:
            - v1
          clientConfig:
            service:
              name: hook
              namespace: default
    answer:
      terminal: 'The ValidatingWebhookConfiguration "web" is invalid: webhooks[0].sideEffects: Required value: must specify one of None, NoneOnDryRun'
      code: 422
      status:
        causes: [{field: 'webhooks[0].sideEffects', message: 'Required value: must specify one of None, NoneOnDryRun', reason: FieldValueRequired}]
        message: 'ValidatingWebhookConfiguration.admissionregistration.k8s.io "web" is invalid: webhooks[0].sideEffects: Required value: must specify one of None, NoneOnDryRun'
        reason: Invalid
      refusal:
        group: admissionregistration.k8s.io
        kind: ValidatingWebhookConfiguration
        name: web
---
id: validating-webhook-configuration/timeout
about: The timeout is 30 seconds at most.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata:
        name: web
      webhooks:
        - name: check.example.com
          admissionReviewVersions:
            - v1
          sideEffects: None
          timeoutSeconds: 60
          clientConfig:
            service:
              name: hook
              namespace: default
    answer:
      terminal: 'The ValidatingWebhookConfiguration "web" is invalid: webhooks[0].timeoutSeconds: Invalid value: 60: the timeout value must be between 1 and 30 seconds'
      code: 422
      status:
        causes: [{field: 'webhooks[0].timeoutSeconds', message: 'Invalid value: 60: the timeout value must be between 1 and 30 seconds', reason: FieldValueInvalid}]
        message: 'ValidatingWebhookConfiguration.admissionregistration.k8s.io "web" is invalid: webhooks[0].timeoutSeconds: Invalid value: 60: the timeout value must be between 1 and 30 seconds'
        reason: Invalid
      refusal:
        group: admissionregistration.k8s.io
        kind: ValidatingWebhookConfiguration
        name: web
