// What people write in text fields. The first entry whose pattern fits the field is used; `odd` values are wrong or only just right.
import type { Json } from '../../../src/values/json.ts'

export interface Values<T = Json> {
  good: T[]
  odd: T[]
}
export type ByPattern<T> = [pattern: RegExp, entry: T][]

export const words = (text: string): string[] => text.split(' ')
export const QUALIFIED = {
  good: words('tier example.com/role track'),
  odd: [
    'a/b/c',
    '/role',
    'example.com/',
    'Example.com/role',
    'my key',
    'k'.repeat(64),
    'beta.kubernetes.io/os',
    'kubernetes.io/role',
    'app',
  ],
}

export const BY_TYPE: Record<string, Values> = {
  quantity: {
    good: words('100m 1 2 32Mi 256Mi 2Gi'),
    odd: ['-1', '0', '-100Mi', '1m', '1500m', '100Ti', '1k', '3Mi', '0.0001', 64],
  },
  'int-or-string': {
    good: [1, 2, 8080, '25%', 'http'],
    odd: [0, -1, 65536, ...words('0% 100% 101% -5% 2.5% 80 HTTP a--b -http much-too-long-a-port')],
  },
  time: {
    good: words('2024-06-01T00:00:00Z 2020-01-01T00:00:00Z'),
    odd: words('2024-05-06T09:08:09+02:00 2024-05-06T07:08:09.5Z 2024-05-06'),
  },
  'micro-time': {
    good: ['2024-06-01T00:00:00.000000Z'],
    odd: words('2024-05-06T09:08:09.123456+02:00 2024-05-06T07:08:09Z'),
  },
  bytes: { good: words('d29ybGQ= e30='), odd: ['', 'aGVsbG8', 'plain text'] },
}

export const LOOSE_QUANTITIES = [
  ...words('0.5 1000m 1024Mi 1.5Gi 0.1 1e3 1000M 2048Ki .25 +1 1.0 0.1Mi 100u 01'),
  1,
  0.5,
]
export const UNREADABLE_QUANTITIES = words('1GB 512mb 1,5 one 1gi')

export const BY_FIELD: ByPattern<Values> = [
  [
    /\.clusterIPs?(\[\])?$/,
    {
      good: words('10.96.0.60 None'),
      odd: words('10.96.0.1 10.0.0.5 10.96.0.256 none fd00::60 10.096.0.60 10.96.0.0/24 10.96.0.0'),
    },
  ],
  [
    /(cidr|except\[\]|SourceRanges\[\])$/,
    {
      good: words('10.0.0.0/8 10.0.2.0/24 0.0.0.0/0'),
      odd: [...words('10.0.0.1 10.0.0.0/33 10.0.0.5/16 010.0.0.0/8 2001:DB8::/48 ::ffff:10.0.0.0/104'), ' 10.0.0.0/8'],
    },
  ],
  [
    /(\.ip|IP|IPs\[\]|nameservers\[\]|Endpoint\.addresses\[\])$/,
    {
      good: words('192.0.2.50 10.244.1.9 2001:db8::9'),
      odd: words(
        '192.0.2.256 192.0.02.1 0.0.0.0 127.0.0.1 169.254.7.7 224.0.0.9 192.0.2.0/24 2001:DB8:0::9 ::ffff:192.0.2.9 db.example.com',
      ),
    },
  ],
  [
    /(\.host|hosts\[\]|externalName|hostnames\[\]|searches\[\]|Ingress\.hostname)$/,
    {
      good: words('www.example.com example.org'),
      odd: words(
        'example.com. *.example.com a.*.example.com * 192.0.2.9 example.com:80 https://example.com my_host.example.com .',
      ),
    },
  ],
  [
    /fieldPath$/,
    {
      good: words("metadata.namespace metadata.uid metadata.labels['app']"),
      odd: words(
        "spec.nodeName status.podIPs metadata.annotations metadata.labels['-x'] metadata.annotations['A/b/c'] spec.host status.phase metadata.name['x']",
      ),
    },
  ],
  [
    /ResourceFieldSelector\.resource$/,
    {
      good: words('limits.cpu requests.memory'),
      odd: words('cpu limits.storage limits.hugepages-2Mi requests.ephemeral-storage'),
    },
  ],
  [
    /(Path|\.path|PathExpr|directory|localhostProfile|URLs\[\]|workingDir)$/,
    {
      good: words('/data data/file /var/run'),
      odd: words('../up /a/../b ..data / //a /a/./b /a%2fb /a/.. /a* relative C:\\data /host /dev/xvda token'),
    },
  ],
  [
    /schedule$/,
    {
      good: ['0 0 * * *', '@daily', '@every 1h'],
      odd: [
        '* * * *',
        '0 * * * * *',
        '60 * * * *',
        '0 24 * * *',
        '0 0 0 * *',
        '0 0 * 13 *',
        '0 0 * * 7',
        '*/0 * * * *',
        '5-1 * * * *',
        '@often',
        '@every soon',
        'TZ=UTC 0 0 * * *',
        'CRON_TZ=UTC 0 0 * * *',
        '0 0 L * ?',
      ],
    },
  ],
  [/timeZone$/, { good: words('Europe/Paris UTC'), odd: words('Local Mars/Olympus +02:00 Europe/ ../UTC') }],
  [/Indexes$/, { good: words('0 1-2 0,3-4'), odd: words('3-1 2,1 0-99 1,1 a 1-2-3 1,') }],
  [
    /\.image$/,
    {
      good: words('nginx nginx:latest nginx:1.28 registry.example.com:5000/app').concat(
        `nginx@sha256:${'ab'.repeat(32)}`,
      ),
      odd: [' nginx', 'nginx:1.27 ', 'NGINX', 'nginx::1', 'nginx@sha256:ab'],
    },
  ],
  [/apiVersion$/, { good: words('v1 apps/v1'), odd: words('apps a/b/c apps/ v2') }],
  [
    /apiGroup(s\[\])?$/,
    { good: words('apps example.com'), odd: ['', '*', 'apps/v1', 'Apps', 'rbac.authorization.k8s.io/v1'] },
  ],
  [
    /(Reference|Ref)\.kind$/,
    { good: words('StatefulSet PersistentVolumeClaim ClusterRole Role'), odd: words('Event a/b .. 50%') },
  ],
  [
    /[fF]inalizers\[\]$/,
    {
      good: words('example.com/keep foregroundDeletion orphan'),
      odd: words('keep kubernetes example.com a/b/c -keep'),
    },
  ],
  [
    /Sysctl\.name$/,
    { good: words('kernel.shm_rmid_forced net/ipv4/ip_forward'), odd: words('net..core Net.core net.*') },
  ],
  [/Capabilities\./, { good: words('NET_ADMIN SYS_TIME'), odd: words('CAP_SYS_ADMIN SYS_ADMIN all') }],
  [
    /runAsUserName$/,
    { good: ['ContainerUser'], odd: ['a\\b\\c', 'shop\\', '. .', 'a/b', 'a:b\\c', 'a\tb', 'u'.repeat(105)] },
  ],
  [/(EnvVar\.name|\.prefix)$/, { good: words('LEVEL my.setting'), odd: ['1ST', 'A=B', 'MY VAR', 'MODE', 'CAFÉ'] }],
  [/\.iqn$|initiatorName$/, { good: ['iqn.2020-01.com.example:other'], odd: words('iqn.example eui.12 naa.12 disk') }],
  [/priorityClassName$/, { good: ['system-node-critical'], odd: words('high High') }],
  [
    /(managedBy|\.controller|loadBalancerClass|provisioner|appProtocol|conditionType|Gate\.name|\.driver)$/,
    { ...QUALIFIED, good: words('example.com/other example.org/thing') },
  ],
  [/(topologyKey|(Requirement|Toleration)\.key|LabelKeys\[\]|Condition\.type)$/, QUALIFIED],
  [/(KeySelector|KeyToPath)\.key$/, { good: words('size app.conf'), odd: ['a/b', '..', '.', '..a', 'my key'] }],
  [/\.uid$/, { good: ['99999999-2222-4333-8444-555555555555'], odd: ['123'] }],
  [/./, { good: words('other app web data http'), odd: words('my.name 1st 123 a/b .. system-web system:web a--b') }],
]
