import { checkPresent, checkRequiredName } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { quote } from '../../../values/go-text.ts'
import { byteLength } from '../../../values/json.ts'
import { dnsLabel, dnsSubdomain } from '../../../checks/names.ts'
import { nanosOf } from '../../../values/quantity.ts'
import type { Volume } from '../../../schema/generated/types/core-v1.ts'
import { checkDownwardFile, checkKeyToPath, checkMode, checkProjected } from './file-sources.ts'
import { checkHostPath } from './host-path.ts'
import { rareRules } from './rare-rules.ts'
import type { Scope } from './scope.ts'

export type Sources = Required<Omit<Volume, 'name'>>
export type SourceChecks = { [K in keyof Sources]: (source: Sources[K], field: Field, scope: Scope) => void }

/** Of several sources the first in this order is checked, and the others are refused. */
const PRECEDENCE: (keyof Sources)[] = [
  'emptyDir',
  'hostPath',
  'gitRepo',
  'gcePersistentDisk',
  'awsElasticBlockStore',
  'secret',
  'nfs',
  'iscsi',
  'glusterfs',
  'flocker',
  'persistentVolumeClaim',
  'rbd',
  'cinder',
  'cephfs',
  'quobyte',
  'downwardAPI',
  'fc',
  'flexVolume',
  'configMap',
  'azureFile',
  'vsphereVolume',
  'photonPersistentDisk',
  'portworxVolume',
  'azureDisk',
  'storageos',
  'projected',
  'scaleIO',
  'csi',
  'ephemeral',
  'image',
]

/** The server's own names for some fields. */
const NAME_WHEN_REFUSED: Record<string, string> = { cephfs: 'cephFS', downwardAPI: 'downwarAPI' }

/** The sources that many Pods have. The others are in rare/volumes.ts. */
const CHECKS: Partial<SourceChecks> = {
  hostPath: checkHostPath,
  emptyDir({ sizeLimit }, field) {
    if (sizeLimit !== undefined && nanosOf(sizeLimit) < 0n)
      field.at('sizeLimit').forbidden('SizeLimit field must be a valid resource quantity')
  },
  persistentVolumeClaim: (source, field) => checkPresent(source, field, 'claimName'),
  secret(source, field) {
    checkPresent(source, field, 'secretName')
    checkMode(source.defaultMode, field.at('defaultMode'))
    source.items?.forEach((item, index) => checkKeyToPath(item, field.at('items', index)))
  },
  configMap(source, field) {
    checkPresent(source, field, 'name')
    checkMode(source.defaultMode, field.at('defaultMode'))
    source.items?.forEach((item, index) => checkKeyToPath(item, field.at('items', index)))
  },
  downwardAPI({ defaultMode, items = [] }, field, scope) {
    checkMode(defaultMode, field.at('defaultMode'))
    for (const file of items) checkDownwardFile(file, field, scope)
  },
  projected: checkProjected,
}

function checkSource<K extends keyof Sources>(sort: K, source: Sources[K], field: Field, scope: Scope): void {
  const check: SourceChecks[K] | undefined = CHECKS[sort]
  if (check) check(source, field.at(sort), scope)
  else rareRules().checkRareSource(sort, source, field, scope)
}

export const hasRareSource = (volume: Volume): boolean =>
  Object.keys(volume).some((key) => key !== 'name' && !(key in CHECKS))

function checkVolume(volume: Volume, field: Field, scope: Scope): void {
  const { name, iscsi, ephemeral } = volume
  const [sort, ...others] = PRECEDENCE.filter((key) => volume[key])
  const source = sort && volume[sort]
  if (sort && source) checkSource(sort, source, field, scope)
  else field.required('must specify a volume type')
  for (const other of others)
    field.at(NAME_WHEN_REFUSED[other] ?? other).forbidden('may not specify more than 1 volume type')
  if (iscsi?.initiatorName !== undefined && byteLength(`${name}:${iscsi.targetPortal}`) > 64)
    field
      .at('name')
      .invalid(
        name,
        'Total length of <volume name>:<iscsi.targetPortal> must be under 64 characters if iscsi.initiatorName is specified.',
      )
  if (ephemeral && sort === 'ephemeral' && scope.pod?.name && name) {
    const claim = `${scope.pod.name}-${name}`
    field.at('name').invalid(
      name,
      dnsSubdomain(claim, field.release).map((problem) => `PVC name ${quote(claim)}: ${problem}`),
    )
  }
  checkRequiredName(name, field.at('name'), dnsLabel)
}

/** Also fills in `scope.volumes`. */
export function checkVolumes(scope: Scope, field: Field): void {
  const {
    pod,
    spec: { volumes = [] },
  } = scope
  const ownClaims = new Set(
    volumes.flatMap(({ ephemeral, name }) => (pod?.name && ephemeral && name ? `${pod.name}-${name}` : [])),
  )
  volumes.forEach((volume, index) => {
    const at = field.at(index)
    const before = field.errors.length
    checkVolume(volume, at, scope)
    if (scope.volumes.has(volume.name)) at.at('name').duplicate(volume.name)
    if (field.errors.length === before) scope.volumes.set(volume.name, volume)
    const claimName = volume.persistentVolumeClaim?.claimName
    if (claimName && ownClaims.has(claimName))
      at.at('persistentVolumeClaim', 'claimName').invalid(
        claimName,
        'must not reference a PVC that gets created for an ephemeral volume',
      )
  })
}
