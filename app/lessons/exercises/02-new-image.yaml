title: Roll out a new image
summary: Change one container of two, and leave the other alone.
kubernetes: '1.36'
view: { step: 1 }
steps:
  - verb: apply
    expect: 201
    note: |
      Each pod of `web` runs two containers.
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
            - name: proxy
              image: example.com/proxy:3.2

  - verb: kubectl
    note: |
      Version 2.0 of the application is out. Its proxy has no new version.
      ---
      A strategic patch, which `set image` sends, finds a container by its name. A merge patch would replace the whole
      list. Next: [Change and remove labels](#lesson/relabel).
    submitted: kubectl get deployment web -o wide
    task:
      goal: >-
        Give the container `web` the image `example.com/web:2.0`.
      checks:
        - The existing Deployment is updated
        - '`web` runs 2.0'
        - '`proxy` still runs 3.2'
      tip: >-
        `kubectl set image` takes the object, and then `CONTAINER=IMAGE`.
      solution:
        verb: kubectl
        expect: 200
        submitted: kubectl set image deployment/web web=example.com/web:2.0
    assert:
      - code == 200 && object.kind == 'Deployment' && object.metadata.name == 'web'
      - object.spec.template.spec.containers.exists(c, c.name == 'web' && c.image == 'example.com/web:2.0')
      - object.spec.template.spec.containers.exists(c, c.name == 'proxy' && c.image == 'example.com/proxy:3.2')
