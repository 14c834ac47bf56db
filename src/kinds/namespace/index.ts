import type { Field } from '../../errors/field.ts'
import { clone, emptyMap } from '../../values/json.ts'
import { dnsLabel, qualifiedName } from '../../checks/names.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { Namespace } from '../../schema/generated/types/core-v1.ts'
import type { Kind, UpdateRules } from '../kind.ts'
import { checkFinalizerDomain, checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { statusRules } from '../shared/preparation.ts'
import { clearStatus, keepStatus } from '../shared/strategy.ts'
import { NAME_LABEL, namespaceManifest } from './initial.ts'

const STANDARD = ['default', 'kube-node-lease', 'kube-public', 'kube-system']

function labelWithName({ metadata }: Namespace, release: Release): void {
  if (!metadata.name || !release.enabled('NamespaceDefaultLabelName')) return
  const reason = 'Every namespace carries its name as a label, so that a selector can pick it.'
  change(setDefault(metadata, 'labels', emptyMap<string>(), reason), NAME_LABEL, metadata.name, reason)
}

function checkFinalizer(finalizer: string, field: Field): void {
  field.invalid(finalizer, qualifiedName(finalizer, field.release))
  checkFinalizerDomain(finalizer, field)
}

function validate({ metadata, spec }: Namespace, root: Field): void {
  checkMetadata(metadata, root.at('metadata'), dnsLabel)
  for (const finalizer of spec.finalizers ?? []) checkFinalizer(finalizer, root.at('spec', 'finalizers'))
}

function checkPhase({ metadata, status: { phase } }: Namespace, _old: Namespace, field: Field): void {
  if (metadata.deletionTimestamp && phase !== 'Terminating')
    field.at('Phase').invalid(phase, "may only be 'Terminating' if `deletionTimestamp` is not empty")
  if (!metadata.deletionTimestamp && phase !== 'Active')
    field.at('Phase').invalid(phase, "may only be 'Active' if `deletionTimestamp` is empty")
}

const finalize: UpdateRules<Namespace> = {
  resetFields: [['status']],
  prepareUpdate: keepStatus,
  validateUpdate({ metadata, spec }, old, root) {
    checkMetadataUpdate(metadata, old.metadata, root.at('metadata'))
    spec.finalizers?.forEach((finalizer, index) => checkFinalizer(finalizer, root.at('spec', 'finalizers', index)))
  },
}

const holdsFinalizers = ({ spec }: Namespace): boolean => Boolean(spec.finalizers?.length)

export const kind: Kind<Namespace> = {
  resetFields: [['status']],
  initial: () => STANDARD.map((name) => namespaceManifest(name, 'kube-apiserver')),
  assumed: (name) => namespaceManifest(name, 'unknown'),
  defaults(namespace, release) {
    labelWithName(namespace, release)
    setDefault(namespace.status, 'phase', 'Active')
  },
  prepareCreate(namespace, { release }) {
    const { spec } = namespace
    clearStatus(namespace, { phase: 'Active' })
    // A generated name wasn't there yet for the defaults.
    labelWithName(namespace, release)
    if (spec.finalizers?.includes('kubernetes')) return
    const reason = 'The kubernetes finalizer holds a deleted namespace until its contents are gone.'
    change(spec, 'finalizers', [...(spec.finalizers ?? []), 'kubernetes'], reason)
  },
  prepareUpdate(namespace, old) {
    const reason = 'Kept from the existing object: only the finalize subresource changes these.'
    change(namespace.spec, 'finalizers', clone(old.spec.finalizers), reason)
    keepStatus(namespace, old)
  },
  validate,
  validateUpdate(namespace, old, root) {
    validate(namespace, root)
    checkMetadataUpdate(namespace.metadata, old.metadata, root.at('metadata'))
  },
  beforeDelete(namespace, { now }) {
    if (namespace.metadata.deletionTimestamp) return holdsFinalizers(namespace) ? 'stays' : undefined
    const reason = 'A deleted namespace stays, terminating, until a controller has removed its contents.'
    change(namespace.metadata, 'deletionTimestamp', now, reason)
    change(namespace.status, 'phase', 'Terminating', reason)
    return 'stays'
  },
  outlivesFinalizers: holdsFinalizers,
  subresources: { status: statusRules(checkPhase), finalize },
}
