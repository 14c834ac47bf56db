// URLs as the server reads them. The platform's `URL` normalises and refuses other things.
import type { Release } from '../../releases/release.ts'
import { addressProblem } from '../../values/address-problem.ts'
import { quote } from '../../values/go-text.ts'

export interface UrlParts {
  scheme: string
  /** With its `@`, if there is one. */
  user: string
  host: string
  /** As written, like the query. */
  path: string
  /** What follows the scheme where no slash does: `a@b` in `mailto:a@b`. */
  opaque: string
  query?: string
}

class UrlProblem extends Error {}

export const badEscapeIn = (text: string): string | undefined => /%(?![\da-f]{2})[^]{0,2}/i.exec(text)?.[0]

export const unescaped = (text: string): string =>
  text.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (byte) => parseInt(byte, 16))),
  )

/** `after` is absent where the mark is. */
export function cut(text: string, mark: string): { before: string; after?: string } {
  const at = text.indexOf(mark)
  return at < 0 ? { before: text } : { before: text.slice(0, at), after: text.slice(at + mark.length) }
}

function checkEscapes(text: string): void {
  const bad = badEscapeIn(text)
  if (bad) throw new UrlProblem(`invalid URL escape ${quote(bad)}`)
}

function checkPort(port: string): void {
  if (!/^(:\d*)?$/.test(port)) throw new UrlProblem(`invalid port ${quote(port)} after host`)
}

/** A host may escape only the percent sign and what lies beyond ASCII. */
function checkHostCharacters(host: string): void {
  const bad = /%(?!25|[89a-f][\da-f])[^]{0,2}|[ #/?@\\^`{|}]/i.exec(host)?.[0]
  if (bad?.startsWith('%')) throw new UrlProblem(`invalid URL escape ${quote(bad)}`)
  if (bad) throw new UrlProblem(`invalid character ${quote(bad)} in host name`)
}

/** From 1.34 the brackets must hold an IPv6 address. 1.34 itself drops whatever stands before them. */
function bracketedHost(host: string, release: Release): string {
  const close = host.lastIndexOf(']')
  if (close < 0) throw new UrlProblem("missing ']' in host")
  checkPort(host.slice(close + 1))
  const literal = release.since(34) ? host.slice(host.lastIndexOf('[')) : host
  checkHostCharacters(literal)
  if (release.before(34)) return unescaped(literal)
  const address = unescaped(literal.slice(1, literal.lastIndexOf(']')))
  const problem = addressProblem(address)
  if (problem) throw new UrlProblem(`invalid host: ${problem}`)
  if (!address.includes(':')) throw new UrlProblem('invalid IP-literal')
  return unescaped(literal)
}

function readHost(host: string, scheme: string, release: Release): string {
  const bracket = host.lastIndexOf('[')
  if (bracket > 0 && release.since(35)) throw new UrlProblem('invalid IP-literal')
  if (host.startsWith('[') || (bracket > 0 && release.since(34))) return bracketedHost(host, release)
  const allowsColons = release.before(36) || (scheme !== 'http' && scheme !== 'https')
  const colon = allowsColons ? host.lastIndexOf(':') : host.indexOf(':')
  if (colon >= 0) checkPort(host.slice(colon))
  checkHostCharacters(host)
  return unescaped(host)
}

function partsOf(text: string, release: Release): UrlParts {
  if (/[^ -~\x80-\uffff]/.test(text)) throw new UrlProblem('net/url: invalid control character in URL')
  if (text === '') throw new UrlProblem('empty url')
  if (text.startsWith(':')) throw new UrlProblem('missing protocol scheme')
  const scheme = /^[a-z][a-z\d+.-]*(?=:)/i.exec(text)?.[0].toLowerCase() ?? ''
  const { before: rest, after: query } = cut(scheme ? text.slice(scheme.length + 1) : text, '?')
  const parts = { scheme, user: '', host: '', path: '', opaque: '', query }
  if (text === '*') return { ...parts, path: text }
  if (!rest.startsWith('/')) {
    if (!scheme) throw new UrlProblem('invalid URI for request')
    return { ...parts, opaque: rest }
  }
  const slashed = scheme ? (/^\/\/[^/]*/.exec(rest)?.[0] ?? '') : ''
  const authority = slashed.slice(2)
  const user = authority.slice(0, authority.lastIndexOf('@') + 1)
  const host = readHost(authority.slice(user.length), scheme, release)
  if (/[^\w\-.:~!$&'()*+,;=%@]/.test(user)) throw new UrlProblem('net/url: invalid userinfo')
  checkEscapes(user.slice(0, -1))
  const path = rest.slice(slashed.length)
  checkEscapes(path)
  return { ...parts, user, host, path }
}

/** An absolute URL or an absolute path, as in an HTTP request: a fragment counts as part of what it follows. */
export function readRequestUri(text: string, release: Release): UrlParts | { problem: string } {
  try {
    return partsOf(text, release)
  } catch (error) {
    if (error instanceof UrlProblem) return { problem: `parse ${quote(text)}: ${error.message}` }
    throw error
  }
}

export function requestUriProblem(text: string, release: Release): string | undefined {
  const read = readRequestUri(text, release)
  return 'problem' in read ? read.problem : undefined
}
