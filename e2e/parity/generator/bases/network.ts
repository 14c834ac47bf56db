// Services and what routes to them. Fixed addresses and node ports lie in the bands that the allocators use last.
import {
  condition,
  labels,
  maker,
  ownedMetadata,
  richMetadata,
  selector,
  tierSelector,
  type Bases,
  type Statuses,
} from './common.ts'

const service = maker('v1', 'Service')
const ingress = maker('networking.k8s.io/v1', 'Ingress')
const ingressClass = maker('networking.k8s.io/v1', 'IngressClass')
const policy = maker('networking.k8s.io/v1', 'NetworkPolicy')
const endpoints = maker('v1', 'Endpoints')
const slice = maker('discovery.k8s.io/v1', 'EndpointSlice')

const http = { name: 'http', port: 80, targetPort: 'http', appProtocol: 'http' }
const dns = { name: 'dns', port: 53, targetPort: 5353, protocol: 'UDP' }
const backend = { service: { name: 'web', port: { number: 80 } } }
const targetRef = { kind: 'Pod', name: 'web-1', namespace: 'default' }

export const bases: Bases = {
  Service: [
    service({ spec: { ports: [{ port: 80 }] } }),
    [
      {
        type: 'ClusterIP',
        selector: labels,
        ports: [http, dns],
        clusterIP: '10.96.0.50',
        clusterIPs: ['10.96.0.50'],
        ipFamilies: ['IPv4'],
        ipFamilyPolicy: 'SingleStack',
        internalTrafficPolicy: 'Local',
      },
      {
        selector: labels,
        ports: [http],
        externalIPs: ['192.0.2.30'],
        sessionAffinity: 'ClientIP',
        sessionAffinityConfig: { clientIP: { timeoutSeconds: 600 } },
        trafficDistribution: 'PreferClose',
      },
      { clusterIP: 'None', selector: labels, ports: [http], publishNotReadyAddresses: true },
      { type: 'ExternalName', externalName: 'db.example.com' },
    ].map((spec) => service({ spec }, richMetadata)),
    [
      {
        type: 'NodePort',
        selector: labels,
        ports: [{ ...http, nodePort: 30010 }, dns],
        externalTrafficPolicy: 'Cluster',
        ipFamilyPolicy: 'PreferDualStack',
      },
      { type: 'LoadBalancer', selector: labels, ports: [http, dns], externalTrafficPolicy: 'Local' },
      {
        type: 'LoadBalancer',
        selector: labels,
        ports: [{ ...http, nodePort: 30010 }],
        externalTrafficPolicy: 'Local',
        healthCheckNodePort: 30020,
        loadBalancerIP: '192.0.2.40',
        loadBalancerSourceRanges: ['198.51.100.0/24'],
        loadBalancerClass: 'example.com/lb',
        allocateLoadBalancerNodePorts: false,
      },
    ].map((spec) => service({ spec })),
  ],
  Ingress: [
    ingress({ spec: { defaultBackend: backend } }),
    ingress(
      {
        spec: {
          ingressClassName: 'nginx',
          tls: [{ hosts: ['shop.example.com'], secretName: 'shop-tls' }],
          rules: [
            {
              host: 'shop.example.com',
              http: {
                paths: [
                  { path: '/', pathType: 'Prefix', backend },
                  { path: '/api', pathType: 'Exact', backend: { service: { name: 'api', port: { name: 'http' } } } },
                ],
              },
            },
            {
              host: '*.example.com',
              http: {
                paths: [
                  {
                    pathType: 'ImplementationSpecific',
                    backend: { resource: { apiGroup: 'example.com', kind: 'Bucket', name: 'assets' } },
                  },
                ],
              },
            },
          ],
        },
      },
      richMetadata,
    ),
  ],
  IngressClass: [
    ingressClass({ spec: { controller: 'example.com/ingress' } }),
    ingressClass(
      {
        spec: {
          controller: 'example.com/ingress',
          parameters: {
            apiGroup: 'example.com',
            kind: 'Settings',
            name: 'edge',
            scope: 'Namespace',
            namespace: 'shop',
          },
        },
      },
      richMetadata,
    ),
  ],
  NetworkPolicy: [
    policy({ spec: { podSelector: {} } }),
    policy({
      spec: {
        podSelector: selector,
        policyTypes: ['Ingress', 'Egress'],
        ingress: [
          {
            from: [
              { podSelector: selector, namespaceSelector: tierSelector },
              { ipBlock: { cidr: '10.0.0.0/16', except: ['10.0.1.0/24'] } },
            ],
            ports: [{ port: 'http' }],
          },
        ],
        egress: [
          { to: [{ ipBlock: { cidr: '2001:db8::/32' } }], ports: [{ protocol: 'UDP', port: 5000, endPort: 5100 }] },
        ],
      },
    }),
  ],
  Endpoints: [
    endpoints({ subsets: [{ addresses: [{ ip: '10.244.0.5' }], ports: [{ port: 80 }] }] }),
    endpoints(
      {
        subsets: [
          {
            addresses: [{ ip: '10.244.0.6', hostname: 'web-1', nodeName: 'node-1', targetRef }, { ip: '10.244.0.5' }],
            notReadyAddresses: [{ ip: '10.244.0.7' }],
            ports: [
              { name: 'http', port: 8080, appProtocol: 'http' },
              { name: 'dns', port: 53, protocol: 'UDP' },
            ],
          },
        ],
      },
      richMetadata,
    ),
  ],
  EndpointSlice: [
    slice({ addressType: 'IPv6', endpoints: [{ addresses: ['fd00::5'] }] }),
    slice(
      {
        addressType: 'IPv4',
        ports: [
          { name: 'http', port: 8080, appProtocol: 'kubernetes.io/h2c' },
          { name: 'dns', port: 53, protocol: 'UDP' },
        ],
        endpoints: [
          {
            addresses: ['10.244.0.5'],
            conditions: { ready: true, serving: true, terminating: false },
            hostname: 'web-1',
            nodeName: 'node-1',
            zone: 'east',
            targetRef,
            hints: { forZones: [{ name: 'east' }], forNodes: [{ name: 'node-1' }] },
          },
        ],
      },
      { labels: { 'kubernetes.io/service-name': 'web' } },
    ),
    slice(
      { addressType: 'FQDN', endpoints: [{ addresses: ['db.example.com'] }], ports: [{ port: 5432 }] },
      ownedMetadata,
    ),
  ],
}

const ports = [{ port: 80, protocol: 'TCP' }]

export const statuses: Statuses = {
  Service: {
    loadBalancer: { ingress: [{ ip: '192.0.2.40', ipMode: 'VIP', ports }, { hostname: 'lb.example.com' }] },
    conditions: [condition('Ready')],
  },
  Ingress: { loadBalancer: { ingress: [{ ip: '192.0.2.40', ports }, { hostname: 'lb.example.com' }] } },
}
