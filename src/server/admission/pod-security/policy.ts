// What a namespace's labels ask of its Pods.
import type { Field } from '../../../errors/field.ts'
import type { Labels } from '../../../checks/labels.ts'

/** From the loosest to the strictest. */
const LEVELS = ['privileged', 'baseline', 'restricted'] as const
const PREFIX = 'pod-security.kubernetes.io/'

type Level = (typeof LEVELS)[number]
type Mode = 'enforce' | 'audit' | 'warn'

export interface Standard {
  level: Level
  /** A minor version; infinite for `latest`. */
  version: number
}

const levelOf = (text: string | undefined): Level | undefined => LEVELS.find((level) => level === text)

function versionOf(text = 'latest'): number | undefined {
  if (text === 'latest') return Infinity
  return /^v1\.(0|[1-9]\d*)$/.test(text) ? Number(text.slice(3)) : undefined
}

export const isStricter = (one: Standard, other: Standard): boolean =>
  LEVELS.indexOf(one.level) > LEVELS.indexOf(other.level)

/** `baseline:v1.30` */
export const standardText = ({ level, version }: Standard): string =>
  `${level}:${version === Infinity ? 'latest' : `v1.${version}`}`

export function checkPolicyLabels(labels: Labels | undefined, field: Field): void {
  for (const mode of ['enforce', 'audit', 'warn']) {
    const levelKey = PREFIX + mode
    const versionKey = `${PREFIX}${mode}-version`
    const level = labels?.[levelKey]
    const version = labels?.[versionKey]
    if (level !== undefined && !levelOf(level))
      field.key(levelKey).invalid(level, `must be one of ${LEVELS.join(', ')}`)
    if (versionOf(version) === undefined) field.key(versionKey).invalid(version, 'must be "latest" or "v1.x"')
  }
}

/** The standard that the labels set for a mode. A malformed level counts as `restricted` in `enforce`, else as `privileged`. */
function labelled(labels: Labels, mode: Mode): Standard {
  const text = labels[PREFIX + mode] ?? 'privileged'
  return {
    level: levelOf(text) ?? (mode === 'enforce' ? 'restricted' : 'privileged'),
    version: versionOf(labels[`${PREFIX}${mode}-version`]) ?? Infinity,
  }
}

export const enforcedStandard = (labels: Labels = {}): Standard => labelled(labels, 'enforce')

/** Without a `warn` label the enforced level is used, so that a workload gets a warning where its Pods would be refused. */
export function warnedStandard(labels: Labels = {}): Standard {
  const own = labelled(labels, 'warn')
  const enforced = enforcedStandard(labels)
  if (labels[`${PREFIX}warn`] !== undefined || !levelOf(labels[`${PREFIX}enforce`])) return own
  return labels[`${PREFIX}warn-version`] === undefined ? enforced : { ...own, level: enforced.level }
}
