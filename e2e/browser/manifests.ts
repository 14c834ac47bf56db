// Manifests that several browser tests use.

export const TCP = '    - name: tcp\n      port: 53\n'
export const UDP = '    - name: udp\n      port: 53\n      protocol: UDP\n'

/** Its first port is on line 9 when `spec` is empty. */
export const service = (ports = TCP, spec = '', name = 'dns'): string =>
  `apiVersion: v1\nkind: Service\nmetadata:\n  name: ${name}\nspec:\n${spec}  selector:\n    app: dns\n  ports:\n${ports}`

export const configMap = (name: string, data = 'a: one'): string =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  ${data}\n`

/** `container` starts on line 17. */
export const deployment = (container = ''): string => `apiVersion: apps/v1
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
          image: nginx:1.27
${container}`

/** As `kubectl get -o yaml` prints it, from a cluster with another address range. */
export const LIVE_SERVICE = `apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2025-03-04T10:00:00Z"
  name: dns
  namespace: default
  resourceVersion: "912"
  uid: 6f1f0c52-3a55-4d4e-9a53-0d3c7e1b2a10
spec:
  clusterIP: 172.20.4.9
  clusterIPs:
  - 172.20.4.9
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    port: 53
    protocol: TCP
    targetPort: 53
  selector:
    app: dns
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
`

/** `size` is the schema of `spec.size`, on line 22. */
export const definition = (
  size = 'type: integer',
  version = 'v1',
): string => `apiVersion: apiextensions.k8s.io/${version}
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  scope: Namespaced
  names:
    plural: widgets
    kind: Widget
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
                size: {${size}}
`

export const WIDGET = 'apiVersion: example.com/v1\nkind: Widget\nmetadata:\n  name: one\nspec:\n  size: 3\n'
