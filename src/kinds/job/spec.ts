// A Job's spec, which also stands in a CronJob's template.
import { checkCounters, checkDomainPath } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { because } from '../../provenance/reasons.ts'
import type { JobSpec } from '../../schema/generated/types/batch-v1.ts'
import { checkPodTemplate, podTemplateWarnings } from '../shared/pod-spec/index.ts'
import { checkFailurePolicy, checkSuccessPolicy } from './policies.ts'

/** Above this many completions, the lists of indexes in the status could outgrow what can be stored. */
const MANY_COMPLETIONS = 100_000
const LIMIT_WITH_MANY = 10_000

export function defaultConditionPatterns({ podFailurePolicy }: JobSpec): void {
  for (const pattern of podFailurePolicy?.rules?.flatMap((rule) => rule.onPodConditions ?? []) ?? []) {
    if (pattern.status) continue
    pattern.status = 'True'
    because(pattern, 'status', 'A pattern with no status matches a condition that is true.')
  }
}

function checkIndexed(spec: JobSpec, field: Field): void {
  const { completions, maxFailedIndexes } = spec
  const checkLimit = (name: 'parallelism' | 'maxFailedIndexes', limit: number, when = ''): void => {
    if ((spec[name] ?? 0) > limit) field.at(name).invalid(spec[name], `must be less than or equal to ${limit}${when}`)
  }
  checkLimit('parallelism', MANY_COMPLETIONS, ' when completion mode is Indexed')
  checkLimit('maxFailedIndexes', MANY_COMPLETIONS)
  if (completions === undefined) return field.at('completions').required('when completion mode is Indexed')
  if (maxFailedIndexes !== undefined && maxFailedIndexes > completions)
    field.at('maxFailedIndexes').invalid(maxFailedIndexes, 'must be less than or equal to completions')
  if (completions <= MANY_COMPLETIONS || spec.backoffLimitPerIndex === undefined) return
  if (maxFailedIndexes === undefined)
    field.at('maxFailedIndexes').required(`must be specified when completions is above ${MANY_COMPLETIONS}`)
  const when = ` when completions are above ${MANY_COMPLETIONS} and used with backoff limit per index`
  checkLimit('parallelism', LIMIT_WITH_MANY, when)
  checkLimit('maxFailedIndexes', LIMIT_WITH_MANY, when)
}

function checkCompletionMode(spec: JobSpec, field: Field): void {
  const { completionMode = 'NonIndexed' } = spec
  field.at('completionMode').oneOf(completionMode, ['NonIndexed', 'Indexed'])
  if (completionMode === 'Indexed') checkIndexed(spec, field)
  if (completionMode !== 'NonIndexed') return
  for (const name of ['backoffLimitPerIndex', 'maxFailedIndexes'] as const)
    if (spec[name] !== undefined) field.at(name).invalid(spec[name], 'requires indexed completion mode')
}

function checkRestartPolicy({ template, podFailurePolicy }: JobSpec, field: Field): void {
  const { restartPolicy } = template.spec
  if (restartPolicy === 'Always' && field.release.since(21)) return field.required('valid values: "OnFailure", "Never"')
  field.oneOf(restartPolicy, ['OnFailure', 'Never'])
  if (podFailurePolicy && restartPolicy === 'OnFailure')
    field.invalid(restartPolicy, 'only "Never" is supported when podFailurePolicy is specified')
}

/** Checks all of the spec but its selector, whose rules differ in a CronJob. */
export function checkJobSpec(spec: JobSpec, old: JobSpec | undefined, field: Field): void {
  const { managedBy, podReplacementPolicy } = spec
  checkCounters(
    spec,
    [
      'parallelism',
      'completions',
      'activeDeadlineSeconds',
      'backoffLimit',
      'ttlSecondsAfterFinished',
      'backoffLimitPerIndex',
      'maxFailedIndexes',
    ],
    field,
  )
  if (spec.maxFailedIndexes !== undefined && spec.backoffLimitPerIndex === undefined)
    field.at('backoffLimitPerIndex').required('when maxFailedIndexes is specified')
  if (managedBy !== undefined) checkDomainPath(managedBy, field.at('managedBy'), 63)
  checkCompletionMode(spec, field)
  checkFailurePolicy(spec, field.at('podFailurePolicy'))
  checkSuccessPolicy(spec, field.at('successPolicy'))
  if (podReplacementPolicy !== undefined)
    field
      .at('podReplacementPolicy')
      .oneOf(podReplacementPolicy, spec.podFailurePolicy ? ['Failed'] : ['Failed', 'TerminatingOrFailed'])
  checkPodTemplate(spec.template, old?.template, field.at('template'))
  checkRestartPolicy(spec, field.at('template', 'spec', 'restartPolicy'))
}

export function jobSpecWarnings(spec: JobSpec, field: Field): string[] {
  const { completionMode, completions = 0, parallelism = 0 } = spec
  const found = podTemplateWarnings(spec.template, field.at('template'))
  if (completionMode !== 'Indexed' || completions <= MANY_COMPLETIONS || parallelism <= LIMIT_WITH_MANY) return found
  return [
    `${field.toString()}: In Indexed Jobs with a number of completions higher than 10^5 and a parallelism higher than 10^4, Kubernetes might not be able to track completedIndexes when a big number of indexes fail`,
    ...found,
  ]
}
