// The `url` library.
import {
  badEscapeIn,
  cut,
  readRequestUri,
  requestUriProblem,
  unescaped,
  type UrlParts,
} from '../../checks/formats/url.ts'
import type { Release } from '../../releases/release.ts'
import { quote } from '../../values/go-text.ts'
import { addToGroup } from '../../values/lists.ts'
import { LiteralMap, Opaque, fail, utf8 } from '../language/values.ts'
import { define, TRAVERSES, type Overload } from './overload.ts'

type Url = Opaque<UrlParts>

const percentEncoded = (run: string): string =>
  Array.from(utf8(run), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join('')

/** A path or a fragment stays as it was written if it needs no further escapes. */
function escaped(text: string): string {
  if (/^[\w\-.~!$&'()*+,;=:@[\]%/?]*$/.test(text)) return text
  return unescaped(text).replace(/[^\w\-.~$&+,/:;=@]+/g, percentEncoded)
}

function partsOrFail(text: string, release: Release): UrlParts {
  const read = readRequestUri(text, release)
  return 'problem' in read ? fail(`URL parse error during conversion from string: ${read.problem}`) : read
}

/** It must pass as a request's URI, and is then read again as a URL that may have a fragment and may lack a scheme. */
function parse(text: string, release: Release): Url {
  partsOrFail(text, release)
  const { before: address, after: fragment = '' } = cut(text, '#')
  const bad = badEscapeIn(fragment)
  if (bad) fail(`URL parse error during conversion from string: parse ${quote(text)}: invalid URL escape ${quote(bad)}`)
  const parts = /^\/\/[^/]/.test(address)
    ? { ...partsOrFail(`x:${address}`, release), scheme: '' }
    : partsOrFail(address, release)
  const identity = { ...parts, user: unescaped(parts.user), path: escaped(parts.path), fragment: escaped(fragment) }
  return new Opaque('kubernetes.URL', JSON.stringify(identity), parts)
}

function queryOf({ content: { query = '' } }: Url): LiteralMap {
  const values = new Map<string, string[]>()
  for (const pair of query.replaceAll('+', ' ').split('&')) {
    if (pair === '' || pair.includes(';') || badEscapeIn(pair)) continue
    const { before: key, after: value = '' } = cut(pair, '=')
    addToGroup(values, unescaped(key), unescaped(value))
  }
  return [...values].reduce((map, [key, list]) => map.set(key, list), new LiteralMap())
}

const ACCESSORS: Record<string, (parts: UrlParts) => string> = {
  getScheme: ({ scheme }) => scheme,
  getHost: ({ host }) => host,
  getHostname: ({ host }) => host.replace(/:\d*$/, '').replace(/^\[(.*)\]$/, '$1'),
  getPort: ({ host }) => /:(\d*)$/.exec(host)?.[1] ?? '',
  getEscapedPath: ({ path }) => escaped(path),
}

export const URLS: Overload[] = [
  define('url(string): url', parse, {
    ...TRAVERSES,
    estimate: (release, text) => (release.since(32) ? { size: text.size } : {}),
  }),
  define('isURL(string): bool', (text: string, release: Release) => !requestUriProblem(text, release), {
    work: (text: string) => text.length,
  }),
  ...Object.entries(ACCESSORS).map(([name, partOf]) =>
    define(`.${name}(url): string`, ({ content }: Url) => partOf(content), {
      estimate: (release, url) => (release.since(38) ? { size: url.size } : {}),
    }),
  ),
  define('.getQuery(url): map(string, list(string))', queryOf),
]
