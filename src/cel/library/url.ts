// URLs as the server reads them. The platform's `URL` normalises and refuses other things.
import { quote } from '../../values/go-text.ts'
import { addToGroup } from '../../values/lists.ts'
import { LiteralMap, Opaque, fail, utf8 } from '../language/values.ts'
import { define, TRAVERSES, type Overload } from './overload.ts'
import { problemOf, succeeds } from './parsed.ts'

interface Parts {
  scheme: string
  host: string
  /** As written. */
  path: string
  query: string
}
type Url = Opaque<Parts>

function unescape(text: string): string {
  const bad = /%(?![\da-f]{2})[^]{0,2}/i.exec(text)
  if (bad) fail(`invalid URL escape ${quote(bad[0])}`)
  return text.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (byte) => parseInt(byte, 16))),
  )
}

function cut(text: string, mark: string): [string, string] {
  const at = text.indexOf(mark)
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)]
}

function hostOf(authority: string): string {
  const at = authority.lastIndexOf('@')
  const host = authority.slice(at + 1)
  if (host.startsWith('[') && !host.includes(']')) fail("missing ']' in host")
  const port = host.startsWith('[')
    ? host.slice(host.lastIndexOf(']') + 1)
    : host.includes(':')
      ? host.slice(host.lastIndexOf(':'))
      : ''
  if (!/^(:\d*)?$/.test(port)) fail(`invalid port ${quote(port)} after host`)
  const bad = /%(?!25|[89a-f][\da-f])[^]{0,2}|[ #/?@\\^`{|}]/i.exec(host)?.[0]
  if (bad)
    fail(bad.startsWith('%') ? `invalid URL escape ${quote(bad)}` : `invalid character ${quote(bad)} in host name`)
  const user = authority.slice(0, Math.max(at, 0))
  if (/[^\w\-.:~!$&'()*+,;=%@]/.test(user)) fail('net/url: invalid userinfo')
  unescape(user)
  return unescape(host)
}

/** An absolute URL or an absolute path, with no notion of a fragment. */
function partsOf(text: string): Parts {
  if (Array.from(text).some((character) => character < ' ' || character === '\x7f'))
    fail('net/url: invalid control character in URL')
  if (text === '') fail('empty url')
  if (text === '*') return { scheme: '', host: '', path: text, query: '' }
  if (text.startsWith(':')) fail('missing protocol scheme')
  const scheme = /^[a-z][a-z\d+.-]*(?=:)/i.exec(text)?.[0].toLowerCase() ?? ''
  const [rest, query] = cut(text.slice((scheme && scheme.length + 1) || 0), '?')
  if (!rest.startsWith('/')) return scheme ? { scheme, host: '', path: '', query } : fail('invalid URI for request')
  const authority = scheme ? /^\/\/([^/]*)/.exec(rest) : null
  const parts = { scheme, host: hostOf(authority?.[1] ?? ''), path: rest.slice(authority?.[0].length), query }
  unescape(parts.path)
  return parts
}

export function requestUriProblem(text: string): string | undefined {
  const problem = problemOf(() => partsOf(text))
  return problem && `parse ${quote(text)}: ${problem}`
}

function parse(text: string): Url {
  const problem = requestUriProblem(text)
  if (problem) fail(`URL parse error during conversion from string: ${problem}`)
  const [address] = cut(text, '#')
  const parts = /^\/\/[^/]/.test(address) ? { ...partsOf(`x:${address}`), scheme: '' } : partsOf(address)
  return new Opaque('kubernetes.URL', parts.scheme + text.slice(parts.scheme.length), parts)
}

function escapedPath(path: string): string {
  if (/^[\w\-.~!$&'()*+,;=:@[\]%/]*$/.test(path)) return path
  return unescape(path).replace(/[^\w\-.~$&+,/:;=@]+/g, (run) =>
    Array.from(utf8(run), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join(''),
  )
}

function queryOf(query: string): LiteralMap {
  const values = new Map<string, string[]>()
  for (const pair of query.replaceAll('+', ' ').split('&')) {
    if (pair === '' || pair.includes(';') || !succeeds(() => unescape(pair))) continue
    const [key, value] = cut(pair, '=').map(unescape) as [string, string]
    addToGroup(values, key, value)
  }
  return [...values].reduce((map, [key, list]) => map.set(key, list), new LiteralMap())
}

export const URLS: Overload[] = [
  define('url(string): url', parse, {
    ...TRAVERSES,
    estimate: ([text], release) => (release.since(32) ? { size: text!.size } : {}),
  }),
  define('isURL(string): bool', (text: string) => !requestUriProblem(text), { work: (text: string) => text.length }),
  define('.getScheme(url): string', ({ content }: Url) => content.scheme),
  define('.getHost(url): string', ({ content }: Url) => content.host),
  define('.getHostname(url): string', ({ content }: Url) =>
    content.host.replace(/:\d*$/, '').replace(/^\[(.*)\]$/, '$1'),
  ),
  define('.getPort(url): string', ({ content }: Url) => /:(\d*)$/.exec(content.host)?.[1] ?? ''),
  define('.getEscapedPath(url): string', ({ content }: Url) => escapedPath(content.path)),
  define('.getQuery(url): map(string, list(string))', ({ content }: Url) => queryOf(content.query)),
]
