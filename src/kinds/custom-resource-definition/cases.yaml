# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: custom-resource-definition/name-follows-plural
about: The name is the plural and the group.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: widget.example.com
      spec:
        group: example.com
        scope: Namespaced
        names:
          kind: Widget
          plural: widgets
        versions:
          - name: v1
            served: true
            storage: true
            schema:
              openAPIV3Schema: {type: object, properties: {spec: {type: object}}}
    answer:
      terminal: 'The CustomResourceDefinition "widget.example.com" is invalid: metadata.name: Invalid value: "widget.example.com": must be spec.names.plural+"."+spec.group'
      code: 422
      status:
        causes: [{field: metadata.name, message: 'Invalid value: "widget.example.com": must be spec.names.plural+"."+spec.group', reason: FieldValueInvalid}]
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widget.example.com" is invalid: metadata.name: Invalid value: "widget.example.com": must be spec.names.plural+"."+spec.group'
        reason: Invalid
      refusal:
        group: apiextensions.k8s.io
        kind: CustomResourceDefinition
        name: widget.example.com
---
id: custom-resource-definition/fields-need-types
about: Every field of a structural schema has a type.
kubernetes: '1.34'
steps:
  - verb: create
    submitted: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: widgets.example.com
      spec:
        group: example.com
        scope: Namespaced
        names:
          kind: Widget
          plural: widgets
        versions:
          - name: v1
            served: true
            storage: true
            schema:
              openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {size: {minimum: 1}}}}}
    answer:
      terminal: 'The CustomResourceDefinition "widgets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].properties[size].type: Required value: must not be empty for specified object fields'
      code: 422
      status:
        causes: [{field: 'spec.validation.openAPIV3Schema.properties[spec].properties[size].type', message: 'Required value: must not be empty for specified object fields', reason: FieldValueRequired}]
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].properties[size].type: Required value: must not be empty for specified object fields'
        reason: Invalid
      refusal:
        group: apiextensions.k8s.io
        kind: CustomResourceDefinition
        name: widgets.example.com
