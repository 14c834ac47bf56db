// The projections of trust bundles and Pod certificates.
import { checkPresent } from '../../../../checks/common.ts'
import { ANNOTATIONS_LIMIT, annotationsSize, type Labels } from '../../../../checks/labels.ts'
import type { Field } from '../../../../errors/field.ts'
import { quote } from '../../../../values/go-text.ts'
import { byteLength } from '../../../../values/json.ts'
import { dnsLabel, dnsSubdomain, qualifiedName, type NameRule } from '../../../../checks/names.ts'
import { checkSelector } from '../../../../checks/selector.ts'
import type {
  ClusterTrustBundleProjection,
  PodCertificateProjection,
} from '../../../../schema/generated/types/core-v1.ts'
import { checkFilePath } from '../file-paths.ts'

const KEY_TYPES = ['RSA3072', 'RSA4096', 'ECDSAP256', 'ECDSAP384', 'ECDSAP521', 'ED25519']
const HOUR = 3600
const DAY = 24 * HOUR

/** Reports the first of the parts between dots that breaks the rule. */
function checkDottedParts(text: string, rule: NameRule, field: Field): void {
  const label = text.split('.').find((part) => rule(part, field.release).length > 0)
  if (label === undefined) return
  const problems = rule(label, field.release).map((problem) => `validating label ${quote(label)}: ${problem}`)
  field.invalid(text, problems)
}

function checkSignerName(name: string, field: Field): void {
  if (!name) return field.required()
  const [domain = '', path, extra] = name.split('/')
  if (path === undefined || extra !== undefined)
    return field.invalid(name, "must be a fully qualified domain and path of the form 'example.com/signer-name'")
  if (byteLength(domain) > 253) field.tooLong(253)
  checkDottedParts(domain, dnsLabel, field)
  checkDottedParts(path, dnsSubdomain, field)
  if (!domain.includes('.')) field.invalid(domain, 'should be a domain with at least two segments separated by dots')
  if (byteLength(name) > 571) field.tooLong(571)
}

export function checkTrustBundle(bundle: ClusterTrustBundleProjection, field: Field): void {
  const { name, signerName, labelSelector, path } = bundle
  if (name !== undefined && signerName !== undefined)
    field.invalid(bundle, 'only one of name and signerName may be used')
  else if (name !== undefined) {
    if (!name) field.at('name').required('must be a valid object name')
    // A bundle that belongs to a signer is named `example.com:signer:name`.
    const own = name.slice(name.lastIndexOf(':') + 1)
    const problems = dnsSubdomain(own, field.release)
    field.at('name').invalid(
      name,
      problems.map((problem) => `not a valid clustertrustbundlename: ${problem}`),
    )
    if (labelSelector)
      field.at('labelSelector').invalid(labelSelector, 'labelSelector must be unset if name is specified')
  } else if (signerName !== undefined) {
    if (!signerName) field.at('signerName').required('must be a valid signer name')
    checkSignerName(signerName, field.at('signerName'))
    checkSelector(labelSelector, field.at('labelSelector'))
  } else field.required('either name or signerName must be specified')
  checkPresent(bundle, field, 'path')
  checkFilePath(path, field.at('path'))
}

function checkUserAnnotations(annotations: Labels | undefined, field: Field): void {
  for (const key of Object.keys(annotations ?? {}).map((one) => one.toLowerCase())) {
    const problems = qualifiedName(key, field.release)
    if (!key) field.required()
    else if (problems.length > 0) field.invalid(key, problems)
    else if (!key.includes('/')) field.invalid(key, 'must be a domain-prefixed key (such as "acme.io/foo")')
  }
  if (annotationsSize(annotations) > ANNOTATIONS_LIMIT) field.tooLong(ANNOTATIONS_LIMIT)
}

export function checkCertificate(certificate: PodCertificateProjection, field: Field): void {
  const { signerName = '', keyType, maxExpirationSeconds: seconds } = certificate
  checkSignerName(signerName, field.at('signerName'))
  checkUserAnnotations(certificate.userAnnotations, field.at('userAnnotations'))
  field.at('keyType').oneOf(keyType, KEY_TYPES)
  const longest = /^(?:[^/]*\.)?kubernetes\.io(?:\/|$)/.test(signerName) ? DAY : 91 * DAY
  if (seconds !== undefined && (seconds < HOUR || seconds > longest))
    field
      .at('maxExpirationSeconds')
      .invalid(seconds, `if provided, maxExpirationSeconds must be ${seconds < HOUR ? `>= ${HOUR}` : `<= ${longest}`}`)
  const keys = (['credentialBundlePath', 'keyPath', 'certificateChainPath'] as const).filter((key) => certificate[key])
  for (const key of keys) checkFilePath(certificate[key] ?? '', field.at(key))
  if (keys.length === 0)
    field.required('specify at least one of credentialBundlePath, keyPath, and certificateChainPath')
}
