// The server warns of a TLS Secret whose certificate and key couldn't be loaded as a pair.
import type { Context } from '../kind.ts'
import { BIT_STRING, elementsOf, INTEGER, membersOf, OCTET_STRING, pemBlocks, sequenceIn, type Element } from './der.ts'

interface Key {
  algorithm: string | undefined
  /** An RSA modulus or a curve's point. Absent where it would have to be computed. */
  publicPart?: string
}

const FIRST_OPTIONAL = 0xa0
const SECOND_OPTIONAL = 0xa1
/** By the bytes of their object identifiers. */
const ALGORITHMS = new Map([
  ['\x2a\x86\x48\x86\xf7\x0d\x01\x01\x01', 'RSA'],
  ['\x2a\x86\x48\xce\x3d\x02\x01', 'ECDSA'],
  ['\x2b\x65\x70', 'Ed25519'],
])

const algorithmOf = (identifier: Element | undefined): string | undefined =>
  ALGORITHMS.get(membersOf(identifier)?.[0]?.bytes ?? '')

/** Returns the server's complaint where the outer structure is broken, and nothing where the fault lies deeper. */
function certifiedKey(certificate: string): Key | string | undefined {
  const parts = sequenceIn(certificate)
  if (!parts) return 'x509: malformed certificate'
  const signed = membersOf(parts[0])?.filter(({ tag }) => tag !== FIRST_OPTIONAL)
  if (!signed) return 'x509: malformed tbs certificate'
  const [identifier, bits] = membersOf(signed[5]) ?? []
  const algorithm = algorithmOf(identifier)
  if (!algorithm || bits?.tag !== BIT_STRING) return undefined
  return { algorithm, publicPart: algorithm === 'RSA' ? sequenceIn(bits.bytes.slice(1))?.[0]?.bytes : bits.bytes }
}

/** Reads PKCS #1, SEC 1 and PKCS #8. */
function privateKey(bytes: string): Key | undefined {
  const [version, second, ...rest] = sequenceIn(bytes) ?? []
  if (version?.tag !== INTEGER) return undefined
  if (second?.tag === INTEGER) return rest.length >= 4 ? { algorithm: 'RSA', publicPart: second.bytes } : undefined
  if (second?.tag === OCTET_STRING) {
    const point = rest.find(({ tag }) => tag === SECOND_OPTIONAL)
    return { algorithm: 'ECDSA', publicPart: point && elementsOf(point.bytes)[0]?.bytes }
  }
  const algorithm = algorithmOf(second)
  if (!algorithm || rest[0]?.tag !== OCTET_STRING) return undefined
  return algorithm === 'Ed25519' ? { algorithm } : privateKey(rest[0].bytes)
}

function missingCertificate(types: string[]): string {
  if (types.length === 0) return 'tls: failed to find any PEM data in certificate input'
  if (types.length === 1 && types[0]?.endsWith('PRIVATE KEY'))
    return 'tls: failed to find certificate PEM data in certificate input, but did find a private key; PEM inputs may have been switched'
  return `tls: failed to find "CERTIFICATE" PEM block in certificate input after skipping PEM blocks of the following types: [${types.join(' ')}]`
}

function missingKey(types: string[]): string {
  if (types.length === 0) return 'tls: failed to find any PEM data in key input'
  if (types.join() === 'CERTIFICATE') return 'tls: found a certificate rather than a key in the PEM for the private key'
  return `tls: failed to find PEM block with type ending in "PRIVATE KEY" in key input after skipping PEM blocks of the following types: [${types.join(' ')}]`
}

export function keyPairProblem(certificatePem: string, keyPem: string, context: Context): string | undefined {
  const certificates = pemBlocks(certificatePem)
  const keys = pemBlocks(keyPem)
  const certificate = certificates.find(({ type }) => type === 'CERTIFICATE')
  if (!certificate) return missingCertificate(certificates.map(({ type }) => type))
  const key = keys.find(({ type }) => /(^| )PRIVATE KEY$/.test(type))
  if (!key) return missingKey(keys.map(({ type }) => type))
  const certified = certifiedKey(certificate.bytes)
  const held = privateKey(key.bytes)
  if (typeof certified === 'string') return certified
  if (certified && !held) return 'tls: failed to parse private key'
  if (certified && certified.algorithm !== held?.algorithm)
    return 'tls: private key type does not match public key type'
  if (certified?.publicPart && held?.publicPart)
    return certified.publicPart === held.publicPart ? undefined : 'tls: private key does not match public key'
  context.caveat("Whether this key belongs to this certificate wasn't checked. The server warns if it doesn't.")
  return undefined
}
