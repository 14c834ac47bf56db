// Warnings about files of one volume that would land on or inside each other.
import { cachedIn } from '../../../values/cached.ts'
import { quote } from '../../../values/go-text.ts'
import { isEmpty } from '../../../values/json.ts'
import type { Release } from '../../../releases/release.ts'
import type { Volume, VolumeProjection } from '../../../schema/generated/types/core-v1.ts'

interface File {
  path: string
  source?: string
}

const describe = ({ path, source }: File): string => (source ? `${quote(path)} (${source})` : quote(path))
const filesOf = (items: { path: string }[] = [], source?: string): File[] =>
  items.map(({ path }) => ({ path: path.replace(/(?<!\/)\/+$/, ''), source }))
interface NumberedFile extends File {
  position: number
}

/** A file or folder, with the files that stand at it and below it. */
class Place {
  readonly at: NumberedFile[] = []
  readonly below: NumberedFile[] = []
  readonly #children = new Map<string, Place>()

  child(name: string): Place {
    return cachedIn(this.#children, name, () => new Place())
  }

  /** Returns the earlier files that the new one overlaps, in their order. */
  add(file: NumberedFile): File[] {
    const way: Place[] = []
    for (const name of file.path.split('/')) way.push((way.at(-1) ?? this).child(name))
    const place = way.pop() ?? this
    const earlier = [...way.flatMap(({ at }) => at), ...place.at, ...place.below]
    for (const folder of way) folder.below.push(file)
    place.at.push(file)
    return earlier.sort((one, other) => one.position - other.position)
  }
}

function overlaps(files: File[], subject: string): string[] {
  const root = new Place()
  return files.flatMap((file, position) => {
    if (file.path === '') return []
    const overlapped = root.add({ ...file, position })
    return overlapped.map((earlier) => `${subject}: overlapping paths: ${describe(file)} with ${describe(earlier)}`)
  })
}

function projectedFiles(source: VolumeProjection): File[] {
  const { configMap, secret, downwardAPI, serviceAccountToken, clusterTrustBundle: bundle, podCertificate } = source
  if (configMap) return filesOf(configMap.items, `ConfigMap ${quote(configMap.name ?? '')}`)
  if (secret) return filesOf(secret.items, `Secret ${quote(secret.name ?? '')}`)
  if (downwardAPI) return filesOf(downwardAPI.items, 'DownwardAPI')
  if (serviceAccountToken) return filesOf([serviceAccountToken], 'ServiceAccountToken')
  if (bundle) return filesOf([bundle], `ClusterTrustBundle ${quote(bundle.name ?? bundle.signerName ?? '')}`)
  const { credentialBundlePath = '', keyPath = '', certificateChainPath = '' } = podCertificate ?? {}
  return [
    ...filesOf([{ path: credentialBundlePath }], 'PodCertificate credential bundle'),
    ...filesOf([{ path: certificateChainPath }], 'PodCertificate chain'),
    ...filesOf([{ path: keyPath }], 'PodCertificate key'),
  ]
}

export function overlapWarnings(
  { name, configMap, secret, downwardAPI, projected }: Volume,
  release: Release,
): string[] {
  const subject = (what: string): string => `volume ${quote(name)} (${what})`
  if (configMap) return overlaps(filesOf(configMap.items), subject(`ConfigMap ${quote(configMap.name ?? '')}`))
  if (secret) return overlaps(filesOf(secret.items), subject(`Secret ${quote(secret.secretName ?? '')}`))
  if (downwardAPI) return overlaps(filesOf(downwardAPI.items), subject('DownwardAPI'))
  if (!projected?.sources) return []
  const sources = projected.sources.filter((source) => !isEmpty(source))
  const hasEmpty = sources.length < projected.sources.length
  let latest: File[] = []
  const files = sources.flatMap((source) => {
    // Before 1.34 a source with no items counts the files of the one before it again.
    const own = projectedFiles(source)
    if (own.length > 0 || release.since(34)) latest = own
    return latest
  })
  return [
    ...(hasEmpty ? [`${subject('Projected')} has no sources provided`] : []),
    ...overlaps(files, subject('Projected')),
  ]
}
