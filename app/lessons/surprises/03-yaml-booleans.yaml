title: yes isn't a string
summary: An unquoted yes, on or true in an env value is a boolean, and is refused.
kubernetes: '1.36'
view: { step: 0 }
steps:
  - verb: create
    expect: 400
    note: |
      `DEBUG` is set to `yes`.
      ---
      kubectl reads an unquoted `yes`, `no`, `on` or `off` as a boolean. A variable's value must be a string, so
      the server can't decode the request.
    submitted: &step1 |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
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
              env:
              - name: DEBUG
                value: yes

  - verb: server-side-apply
    expect: 500
    note: |
      The same file by server-side apply.
      ---
      The same mistake gets another message, and a 500.
    submitted: *step1

  - verb: create
    expect: 201
    note: |
      In quotes it is a string. A number such as `8080` needs them too.
    submitted: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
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
              env:
              - name: DEBUG
                value: "yes"
