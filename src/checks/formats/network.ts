// The formats `uri`, `email` and `hostname`.
import { byteLength } from '../../values/json.ts'
import type { Release } from '../../releases/release.ts'

const hasBadEscape = (text: string): boolean => /%(?![0-9a-f]{2})/i.test(text)

function isAuthority(authority: string): boolean {
  const hostAt = authority.lastIndexOf('@') + 1
  const [user, host] = [authority.slice(0, hostAt), authority.slice(hostAt)]
  if (/[^\w.:~!$&'()*+,;=%@-]/.test(user) || hasBadEscape(authority)) return false
  // A host may escape only the percent sign and what lies beyond ASCII.
  if (/[ #/?\\^`{|}]|%(?!25)[0-7]/.test(host)) return false
  if (host.startsWith('[')) return /\](:\d*)?$/.test(host)
  return !host.includes(':') || /:\d*$/.test(host)
}

/** An absolute URI or an absolute path, as in an HTTP request: a fragment counts as part of the path. */
export function isRequestUri(text: string): boolean {
  if (text === '*') return true
  if (/[^ -~\u0080-\uffff]/.test(text)) return false
  const scheme = /^[a-z][a-z0-9+.-]*:/i.exec(text)?.[0] ?? ''
  const rest = text.slice(scheme.length).split('?')[0]!
  if (!rest.startsWith('/')) return scheme !== ''
  const authority = scheme ? /^\/\/([^/]*)/.exec(rest)?.[1] : undefined
  return (authority === undefined || isAuthority(authority)) && !hasBadEscape(rest)
}

const ATOM = /[\w!#$%&'*+/=?^`{|}~\u0080-\uffff-]+/.source
const DOTTED = `${ATOM}(?:\\.${ATOM})*`
const QUOTED = /"(?:[^"\\\r\n]|\\.)+"/.source
const ADDRESS = `(?:${DOTTED}|${QUOTED})@[ \\t]*(?:${DOTTED}|\\[[\\d.:a-fA-F]+\\])`
const DISPLAY_NAME = `(?:[^"()<>[\\]:;@\\\\,\\r\\n]|${QUOTED})*`
const MAILBOX = `(?:[ \\t]*${ADDRESS}|${DISPLAY_NAME}<${ADDRESS}>)[ \\t]*(?:\\([^()]*\\)[ \\t]*)*`
const EMAIL = new RegExp(`^(?:${MAILBOX}|${DISPLAY_NAME}:${MAILBOX};[ \\t]*)$`)

/** One mailbox of RFC 5322, with or without a display name, or a group that holds one. */
export const isEmail = (text: string, release: Release): boolean =>
  EMAIL.test(text) && (release.since(32) || !text.includes('@['))

const HOST_CHARACTER = '[0-9\\p{S}\\p{L}]'
const SINGLE_LABEL = new RegExp(`^${HOST_CHARACTER}-?${HOST_CHARACTER}*$`, 'u')
const INNER_LABEL = new RegExp(`^(?!-)(?:${HOST_CHARACTER}|-)+(?<!-)$`, 'u')

/** A name without dots may have a dash only in second place, so `my-host` is none. The last label has only letters. */
export function isHostname(text: string): boolean {
  const labels = text.split('.')
  if (byteLength(text) > 255 || labels.some((label) => byteLength(label) > 63)) return false
  const last = labels.pop()!
  if (labels.length === 0) return SINGLE_LABEL.test(last)
  return /^\p{L}{2,}$/u.test(last) && labels.every((label) => INNER_LABEL.test(label))
}
