// The string formats that the server knows, each with the leniency that it has there.
import { parseAddress, parseCidr } from '../../values/address.ts'
import type { Release } from '../../releases/release.ts'
import { dnsLabel, dnsSubdomain } from '../names.ts'
import { readLooseDuration } from './duration.ts'
import { isEmail } from './email.ts'
import { isHostname } from './hostname.ts'
import { requestUriProblem } from './url.ts'

type Check = (text: string, release: Release) => boolean

const matching =
  (pattern: RegExp): Check =>
  (text) =>
    pattern.test(text)

const uuid = (version = '[0-9a-f]', variant = '[0-9a-f]'): Check =>
  matching(new RegExp(`^[0-9a-f]{8}-?[0-9a-f]{4}-?${version}[0-9a-f]{3}-?${variant}[0-9a-f]{3}-?[0-9a-f]{12}$`, 'i'))

const weightedSum = (digits: string, weigh: (digit: number, at: number) => number): number =>
  digits.split('').reduce((sum, digit, at) => sum + weigh(digit === 'X' ? 10 : Number(digit), at), 0)

function isIsbn10(text: string): boolean {
  const digits = text.replace(/[\t\n\f\r -]/g, '')
  return /^\d{9}[\dX]$/.test(digits) && weightedSum(digits, (digit, at) => digit * (at + 1)) % 11 === 0
}

function isIsbn13(text: string): boolean {
  const digits = text.replace(/[\t\n\f\r -]/g, '')
  return /^\d{13}$/.test(digits) && weightedSum(digits, (digit, at) => digit * (at % 2 ? 3 : 1)) % 10 === 0
}

const CARD_NUMBER =
  /^(4\d{12}(\d{3})?|5[1-5]\d{14}|6(011|5\d\d)\d{12}|3[47]\d{13}|3(0[0-5]|[68]\d)\d{11}|(2131|1800|35\d{3})\d{11})$/

function isCreditCard(text: string): boolean {
  const digits = text.replace(/\D/g, '')
  const luhn = (digit: number, at: number): number =>
    (digits.length - at) % 2 ? digit : digit * 2 - (digit > 4 ? 9 : 0)
  return CARD_NUMBER.test(digits) && weightedSum(digits, luhn) % 10 === 0
}

function isRgbColor(text: string): boolean {
  const parts = /^rgb\((.*)\)$/s.exec(text)?.[1]?.split(',')
  return parts?.length === 3 && parts.every((part) => /^\s*(0|[1-9]\d*)\s*$/.test(part) && Number(part) < 256)
}

function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text)
}

/** Any character may stand for the decimal point, and whatever follows a second `T` is ignored. */
function isDateTime(text: string): boolean {
  const [date = '', time = ''] = text.toLowerCase().split('t')
  return isDate(date) && /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d(.\d+)?(z|[+-]\d\d:\d\d)$/.test(time)
}

function isMac(text: string, release: Release): boolean {
  const isBare = release.since(36) && /^[0-9a-f]+$/i.test(text)
  const isEven = /^[0-9a-f]{2}([:-])[0-9a-f]{2}(\1[0-9a-f]{2})+$|^[0-9a-f]{4}(\.[0-9a-f]{4})+$/i.test(text)
  return (isEven || isBare) && [12, 16, 40].includes(text.replace(/[:.-]/g, '').length)
}

function isIpv6(text: string, release: Release): boolean {
  const address = text.includes(':') ? parseAddress(text) : undefined
  if (!address?.hasLeadingZeros) return address !== undefined
  return text.includes('.') ? release.before(23) : release.before(32)
}

const FORMATS = new Map<string, Check>([
  ['bsonobjectid', matching(/^[0-9a-f]{24}$/i)],
  ['uri', (text, release) => !requestUriProblem(text, release)],
  ['email', isEmail],
  ['hostname', isHostname],
  ['ipv4', (text) => text.includes('.') && parseAddress(text) !== undefined],
  ['ipv6', isIpv6],
  ['cidr', (text) => parseCidr(text) !== undefined],
  ['mac', isMac],
  ['uuid', uuid()],
  ['uuid3', uuid('3')],
  ['uuid4', uuid('4', '[89ab]')],
  ['uuid5', uuid('5', '[89ab]')],
  ['isbn', (text) => isIsbn10(text) || isIsbn13(text)],
  ['isbn10', isIsbn10],
  ['isbn13', isIsbn13],
  ['creditcard', isCreditCard],
  ['ssn', matching(/^\d{3}[- ]\d\d[- ]\d{4}$/)],
  ['hexcolor', matching(/^#?([0-9a-f]{3}){1,2}$/i)],
  ['rgbcolor', isRgbColor],
  ['byte', (text) => text.length % 4 === 0 && /^[A-Za-z0-9+/]+={0,2}$/.test(text)],
  ['password', () => true],
  ['date', isDate],
  ['duration', (text) => readLooseDuration(text) !== undefined],
  ['datetime', isDateTime],
  ['k8sshortname', (text, release) => dnsLabel(text, release).length === 0],
  ['k8slongname', (text, release) => dnsSubdomain(text, release).length === 0],
])

/** Nothing for a format that no release knows. Dashes in its name don't count. */
export const formatCheck = (format: string): Check | undefined => FORMATS.get(format.replaceAll('-', ''))
