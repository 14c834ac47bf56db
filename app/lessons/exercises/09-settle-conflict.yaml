title: Settle a conflict
summary: Take a field back after somebody changed it by hand.
kubernetes: '1.36'
view: { step: 2 }
steps:
  - verb: server-side-apply
    fieldManager: pipeline
    expect: 201
    note: |
      The manager `pipeline` deploys version 1.0 by server-side apply.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
            - name: web
              image: example.com/web:1.0

  - verb: kubectl
    expect: 200
    note: |
      During an incident somebody sets another image by hand, and so takes the field.
    submitted: kubectl set image deployment/web web=example.com/web:1.0-hotfix

  - verb: server-side-apply
    fieldManager: pipeline
    note: |
      Version 2.0 includes the hotfix that somebody set by hand. The pipeline's apply is refused.
      ---
      Setting the image by hand again would leave the conflict for the next release. Next: [Hand replicas to an
      autoscaler](#lesson/autoscale).
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
            - name: web
              image: example.com/web:2.0
    task:
      goal: >-
        Deploy 2.0 so that the next apply of `pipeline` meets no conflict either.
      checks:
        - '`web` runs 2.0'
        - Only the apply of `pipeline` owns the image
      tip: >-
        An apply can take a field from its owner. Look under Options.
      solution:
        verb: server-side-apply
        fieldManager: pipeline
        force: true
        expect: 200
        submitted: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
          spec:
            replicas: 2
            selector:
              matchLabels:
                app: web
            template:
              metadata:
                labels:
                  app: web
              spec:
                containers:
                - name: web
                  image: example.com/web:2.0
    assert:
      - >-
        object.kind == 'Deployment' && object.metadata.name == 'web' &&
        object.spec.template.spec.containers[0].image == 'example.com/web:2.0'
      - >-
        object.metadata.managedFields.filter(m,
        m.fieldsV1[?'f:spec'][?'f:template'][?'f:spec'][?'f:containers'][?'k:{"name":"web"}'][?'f:image'].hasValue()).map(m,
        [m.manager, m.operation]) == [['pipeline', 'Apply']]
