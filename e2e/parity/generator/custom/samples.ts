// Texts for each format and parser: some well formed, and slips of the pen made from them.
import type { Random } from '../random.ts'

const words = (text: string): string[] => text.split(' ')

export const SAMPLES = {
  text: [
    '',
    'a',
    'web',
    'Web-1',
    'a,b,,c',
    ' padded\t',
    'héllo wörld',
    '😀 \uffee',
    'the quick brown fox jumps',
    'a"b\\c',
    '10',
  ],
  number: words('0 -7 +12 1.5 1e3 0x1p3 1_000 inf NaN .5 5. 9223372036854775808 true T 007'),
  name: words('web web-1 a.b.c 1web Web example.com/app web- a_b'),
  uri: words(
    'https://example.com/a/b?x=1&x=2&y#top http://u:p@host:8080/%41%2f /just/a/path mailto:a@b http://[::1]:80/ http://[fe80::1%25en0] ftp://a:b:21 http://a:b:80 //host/é? file:///a%20b HTTP://Host',
  ),
  email: [
    'a@b.c',
    'Ann Lee <a.lee@example.com>',
    '"a b"@c (note (inner))',
    'team: a@b;',
    'a@[10.0.0.1]',
    '<a@b>',
    'A (b) C <d@e>',
    'é@é',
  ],
  hostname: words('example.com a-b.example.org localhost a-b xn--bcher-kva.example 1.2.3.4'),
  ip: words(
    '10.0.0.1 127.0.0.1 0.0.0.0 224.0.0.251 169.254.1.1 ::1 fe80::1 2001:db8::ff00:42 2001:DB8:0:0:0:0:0:1 ff02::1 ::ffff:1.2.3.4',
  ),
  cidr: words('10.0.0.0/8 10.0.0.1/24 0.0.0.0/0 192.168.1.1/32 2001:db8::/32 ::1/128 fe80::/10'),
  mac: words('01:23:45:67:89:ab 01-23-45-67-89-AB 0123.4567.89ab 0123456789ab'),
  uuid: words(
    'a8098c1a-f86e-11da-bd1a-00112444be1e 16fd2706-8baf-433b-82eb-8c7fada847da 886313e13b8a53729b900c9aee199e5d',
  ),
  code: words('0321751043 978-0321751041 4111-1111-1111-1111 123-45-6789 #fA0 rgb(0,128,255) 507f1f77bcf86cd799439011'),
  byte: words('aGVsbG8= YQ== YWJj +/+/'),
  date: words('2024-02-29 1999-12-31 0001-01-01'),
  datetime: words(
    '2024-02-29T23:59:59Z 2024-03-10T01:30:00.123456789-08:00 1969-07-20T20:17:40+05:30 9999-12-31T23:59:59Z',
  ),
  duration: ['1h30m', '-1.5s', '0', '250ms', '2562047h', '1ns', '3 days', '1w2d'],
  quantity: words('1 500m 700m 1.5Gi 128Mi 1e3 -2k 0 0.1 1000m 9223372036854775807 12E 1n 8Ei 1e-3'),
  semver: words('1.2.3 0.1.0-alpha.1 1.0.0-rc.1+build.5 v1.2 01.2.3 1.0.0-alpha.beta 10.0.0'),
  zone: words('UTC Europe/London America/New_York Asia/Kolkata +05:30 -08:00 EST PST Europe/LONDON Etc/GMT+5 Local'),
  pattern:
    String.raw`^[a-z]+$ \d+ (?i)web a* \bfox\b [[:alpha:]]{2,3} \p{L}+ \p{Greek} \p{ascii} \p{Letter} [^\PN] \p{Old_Italic} (?P<n>a)|(?P<n>b) (?<n>o) \Qa,b\E []a] .?? \x{1F600} (a|b){0,2}$ \s`.split(
      ' ',
    ),
}

export type SampleKind = keyof typeof SAMPLES

const STRAYS = Array.from('019afxTZ .:-_/@%+[]()<>"\\,#?*é')

function slipped(text: string, random: Random): string {
  const characters = Array.from(text)
  const at = random.pick([...characters.keys(), characters.length])
  const slip = random.key({ drop: 3, add: 3, replace: 3, repeat: 1 })
  const added = slip === 'repeat' ? characters.slice(at, at + 2) : slip === 'drop' ? [] : [random.pick(STRAYS)]
  return characters.toSpliced(at, slip === 'drop' || slip === 'replace' ? 1 : 0, ...added).join('')
}

export function sample(kind: SampleKind, random: Random, slipChance: number): string {
  let text = random.pick(SAMPLES[kind])
  while (random.chance(slipChance)) text = slipped(text, random)
  return text
}

/** A schema's formats, with the samples that suit each. */
export const FORMATS: Record<string, SampleKind> = {
  uri: 'uri',
  email: 'email',
  hostname: 'hostname',
  ipv4: 'ip',
  ipv6: 'ip',
  cidr: 'cidr',
  mac: 'mac',
  uuid: 'uuid',
  uuid4: 'uuid',
  uuid5: 'uuid',
  isbn: 'code',
  creditcard: 'code',
  ssn: 'code',
  hexcolor: 'code',
  rgbcolor: 'code',
  bsonobjectid: 'code',
  byte: 'byte',
  date: 'date',
  'date-time': 'datetime',
  duration: 'duration',
  'k8s-short-name': 'name',
  'k8s-long-name': 'name',
}
