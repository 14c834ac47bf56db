// The server counts a DaemonSet's templates in a field that apps/v1 lacks, and shows it as an annotation.
import { sameMeaning } from '../../checks/common.ts'
import { readInteger } from '../../values/integer.ts'
import { emptyMap } from '../../values/json.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { DaemonSet } from '../../schema/generated/types/apps-v1.ts'

const ANNOTATION = 'deprecated.daemonset.template.generation'

const readCount = ({ metadata }: DaemonSet): ReturnType<typeof readInteger> =>
  readInteger(metadata.annotations?.[ANNOTATION] ?? '0', 'ParseInt')

export function templateGenerationProblem(daemonSet: DaemonSet): string | undefined {
  const count = readCount(daemonSet)
  return typeof count === 'bigint' ? undefined : count.problem
}

export function templateGeneration(daemonSet: DaemonSet): bigint {
  const count = readCount(daemonSet)
  return typeof count === 'bigint' ? count : 0n
}

export function setTemplateGeneration({ metadata }: DaemonSet, count: bigint): void {
  const reason = "The server counts the versions of a DaemonSet's template in an annotation."
  change(setDefault(metadata, 'annotations', emptyMap(), reason), ANNOTATION, `${count}`, reason)
}

export function countTemplate(daemonSet: DaemonSet, old: DaemonSet | undefined): void {
  const count = templateGeneration(old ?? daemonSet)
  if (!old) setTemplateGeneration(daemonSet, count < 1n ? 1n : count)
  else setTemplateGeneration(daemonSet, sameMeaning(daemonSet.spec.template, old.spec.template) ? count : count + 1n)
}
