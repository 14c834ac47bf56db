import { compareText } from '../../values/json.ts'
import type { ClusterView } from '../../kinds/kind.ts'

/** The name of the newest class that one of these annotations marks as the default. */
export function defaultClass(cluster: ClusterView, kind: string, ...annotations: string[]): string | undefined {
  return cluster
    .list(kind)
    .map(({ metadata }) => metadata)
    .filter((metadata) => annotations.some((key) => metadata.annotations?.[key] === 'true'))
    .sort((a, b) => compareText(b.creationTimestamp ?? '', a.creationTimestamp ?? ''))[0]?.name
}
