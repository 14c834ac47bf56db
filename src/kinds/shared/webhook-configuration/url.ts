// A webhook's URL as the server reads it: unlike a request's, it may be relative and have a fragment.
import { quote } from '../../../values/go-text.ts'
import { requestUriProblem } from '../../../checks/formats/url.ts'
import type { Release } from '../../../releases/release.ts'

interface Url {
  scheme: string
  /** As the server prints it. */
  user?: string
  host: string
  query: string
  fragment: string
}

const PARTS = /^(?:([a-z][a-z\d+.-]*):)?(?:\/\/(?:([^/?#]*)@)?([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

/** The first colon parts the name from the password. */
function printedUser(user: string): string {
  const escape = (character: string): string =>
    character > '~'
      ? encodeURIComponent(character)
      : `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`
  const [name = '', ...rest] = user.split(':')
  return [name, ...(rest.length > 0 ? [rest.join(':')] : [])]
    .map((part) => unescaped(part).replace(/[^\w\-.~$&+,;=]/gu, escape))
    .join(':')
}

function addressProblem(address: string, scheme: string, release: Release): string | undefined {
  const reasonAgainst = (uri: string): string | undefined =>
    requestUriProblem(uri, release)?.slice(`parse ${quote(uri)}: `.length)
  if (scheme || address.startsWith(':')) return reasonAgainst(address)
  if (/^[^/?]*:/.test(address))
    return reasonAgainst(`x:x${address}`) ?? 'first path segment in URL cannot contain colon'
  return reasonAgainst(address.startsWith('//') ? `x:${address}` : `/${address}`)
}

export function readUrl(text: string, release: Release): Url | { problem: string } {
  const [, scheme = '', user, host = '', , query = '', fragment = ''] = PARTS.exec(text) ?? []
  const [address = ''] = text.split('#', 1)
  const problem = addressProblem(address, scheme, release)
  if (problem) return { problem: `parse ${quote(address)}: ${problem}` }
  const badEscape = /%(?![\da-f]{2}).{0,2}/is.exec(fragment)?.[0]
  if (badEscape) return { problem: `parse ${quote(text)}: invalid URL escape ${quote(badEscape)}` }
  return { scheme: scheme.toLowerCase(), user: user && printedUser(user), host, query, fragment: unescaped(fragment) }
}
