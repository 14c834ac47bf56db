# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.
id: custom-resource/defaults-and-bounds
about: The schema fills in defaults and holds bounds.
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
              openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {size: {type: integer, default: 1, maximum: 5}}}}}
    answer:
      terminal: customresourcedefinition.apiextensions.k8s.io/widgets.example.com created
      code: 201
      object:
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: apiextensions.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:status: {f:acceptedNames: {f:kind: {}, f:listKind: {}, f:plural: {}, f:singular: {}}, f:conditions: {'k:{"type":"Established"}': {.: {}, f:lastTransitionTime: {}, f:message: {}, f:reason: {}, f:status: {}, f:type: {}}, 'k:{"type":"NamesAccepted"}': {.: {}, f:lastTransitionTime: {}, f:message: {}, f:reason: {}, f:status: {}, f:type: {}}}}}, manager: kube-apiserver, operation: Update, subresource: status, time: <time>}, {apiVersion: apiextensions.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:conversion: {.: {}, f:strategy: {}}, f:group: {}, f:names: {f:kind: {}, f:listKind: {}, f:plural: {}, f:singular: {}}, f:scope: {}, f:versions: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: widgets.example.com, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {conversion: {strategy: None}, group: example.com, names: {kind: Widget, listKind: WidgetList, plural: widgets, singular: widget}, scope: Namespaced, versions: [{name: v1, schema: {openAPIV3Schema: {properties: {spec: {properties: {size: {default: 1, maximum: 5, type: integer}}, type: object}}, type: object}}, served: true, storage: true}]}
        status: {acceptedNames: {kind: Widget, listKind: WidgetList, plural: widgets, singular: widget}, conditions: [{lastTransitionTime: <time>, message: the initial names have been accepted, reason: InitialNamesAccepted, status: 'True', type: Established}, {lastTransitionTime: <time>, message: no conflicts found, reason: NoConflicts, status: 'True', type: NamesAccepted}], storedVersions: [v1]}
  - verb: create
    submitted: |
      apiVersion: example.com/v1
      kind: Widget
      metadata:
        name: web
      spec: {}
    answer:
      terminal: widget.example.com/web created
      code: 201
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {.: {}, f:size: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {size: 1}
  - verb: merge-patch
    submitted: |
      spec:
        size: 6
    answer:
      terminal: 'The Widget "web" is invalid: spec.size: Invalid value: 6: spec.size in body should be less than or equal to 5'
      code: 422
      status:
        causes: [{field: spec.size, message: 'Invalid value: 6: spec.size in body should be less than or equal to 5', reason: FieldValueInvalid}]
        message: 'Widget.example.com "web" is invalid: spec.size: Invalid value: 6: spec.size in body should be less than or equal to 5'
        reason: Invalid
      refusal:
        group: example.com
        kind: Widget
        name: web
---
id: custom-resource/transition-rule
about: A rule that names oldSelf runs only on an update.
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
              openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {size: {type: integer, x-kubernetes-validations: [{rule: self >= oldSelf, message: may only grow}]}}}}}
    answer:
      terminal: customresourcedefinition.apiextensions.k8s.io/widgets.example.com created
      code: 201
      object:
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: apiextensions.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:status: {f:acceptedNames: {f:kind: {}, f:listKind: {}, f:plural: {}, f:singular: {}}, f:conditions: {'k:{"type":"Established"}': {.: {}, f:lastTransitionTime: {}, f:message: {}, f:reason: {}, f:status: {}, f:type: {}}, 'k:{"type":"NamesAccepted"}': {.: {}, f:lastTransitionTime: {}, f:message: {}, f:reason: {}, f:status: {}, f:type: {}}}}}, manager: kube-apiserver, operation: Update, subresource: status, time: <time>}, {apiVersion: apiextensions.k8s.io/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {f:conversion: {.: {}, f:strategy: {}}, f:group: {}, f:names: {f:kind: {}, f:listKind: {}, f:plural: {}, f:singular: {}}, f:scope: {}, f:versions: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: widgets.example.com, resourceVersion: <version-1>, uid: <uid-1>}
        spec: {conversion: {strategy: None}, group: example.com, names: {kind: Widget, listKind: WidgetList, plural: widgets, singular: widget}, scope: Namespaced, versions: [{name: v1, schema: {openAPIV3Schema: {properties: {spec: {properties: {size: {type: integer, x-kubernetes-validations: [{message: may only grow, rule: self >= oldSelf}]}}, type: object}}, type: object}}, served: true, storage: true}]}
        status: {acceptedNames: {kind: Widget, listKind: WidgetList, plural: widgets, singular: widget}, conditions: [{lastTransitionTime: <time>, message: the initial names have been accepted, reason: InitialNamesAccepted, status: 'True', type: Established}, {lastTransitionTime: <time>, message: no conflicts found, reason: NoConflicts, status: 'True', type: NamesAccepted}], storedVersions: [v1]}
  - verb: create
    submitted: |
      apiVersion: example.com/v1
      kind: Widget
      metadata:
        name: web
      spec:
        size: 3
    answer:
      terminal: widget.example.com/web created
      code: 201
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata: {creationTimestamp: <time>, generation: 1, managedFields: [{apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {f:spec: {.: {}, f:size: {}}}, manager: kubectl-create, operation: Update, time: <time>}], name: web, namespace: default, resourceVersion: <version-2>, uid: <uid-2>}
        spec: {size: 3}
  - verb: merge-patch
    submitted: |
      spec:
        size: 2
    answer:
      terminal: 'The Widget "web" is invalid: spec.size: Invalid value: "integer": may only grow'
      code: 422
      status:
        causes: [{field: spec.size, message: 'Invalid value: "integer": may only grow', reason: FieldValueInvalid}]
        message: 'Widget.example.com "web" is invalid: spec.size: Invalid value: "integer": may only grow'
        reason: Invalid
      refusal:
        group: example.com
        kind: Widget
        name: web
