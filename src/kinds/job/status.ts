// A Job's status. Since other controllers may manage a Job, the server checks that it tells a consistent story.
import { checkCounters, sameMeaning } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import type { Job, JobStatus } from '../../schema/generated/types/batch-v1.ts'
import { printedTime } from '../shared/metadata.ts'
import { countIndexes, sharedIndex } from './indexes.ts'

type Condition = 'Complete' | 'Failed' | 'FailureTarget' | 'SuccessCriteriaMet'

const has = ({ conditions = [] }: JobStatus, wanted: Condition): boolean =>
  conditions.some(({ type, status }) => type === wanted && status === 'True')
const isFinished = (status: JobStatus): boolean => has(status, 'Complete') || has(status, 'Failed')

/** A write to the status. A rule is checked only if the write changes a field that it covers, so old faults can stay. */
class StatusWrite {
  constructor(
    readonly job: Job,
    readonly old: JobStatus,
    readonly field: Field,
  ) {}

  changes(...names: (keyof JobStatus)[]): boolean {
    return names.some((name) => !sameMeaning(this.job.status[name], this.old[name]))
  }

  flips(...conditions: Condition[]): boolean {
    return conditions.some((condition) => has(this.job.status, condition) !== has(this.old, condition))
  }

  refuseConditions(detail: string): void {
    this.field.at('conditions').report('FieldValueInvalid', detail)
  }
}

function checkUncounted({ uncountedTerminatedPods }: JobStatus, field: Field): void {
  const seen = new Set<string>()
  for (const list of ['succeeded', 'failed'] as const)
    uncountedTerminatedPods?.[list]?.forEach((uid, index) => {
      if (uid === '') field.at(list, index).invalid(uid, 'must not be empty')
      else if (seen.has(uid)) field.at(list, index).duplicate(uid)
      seen.add(uid)
    })
}

function checkOutcome(write: StatusWrite): void {
  const { status } = write.job
  for (const failure of ['Failed', 'FailureTarget'] as const)
    if (write.flips('Complete', failure) && has(status, 'Complete') && has(status, failure))
      write.refuseConditions(`cannot set Complete=True and ${failure}=true conditions`)
  for (const terminal of ['Failed', 'Complete', 'FailureTarget'] as const)
    if (write.flips(terminal) && !has(status, terminal))
      write.refuseConditions(`cannot disable the terminal ${terminal}=True condition`)
  if (write.field.release.before(31)) return
  if (
    (write.flips('Failed') || write.changes('failedIndexes')) &&
    has(status, 'Failed') &&
    !has(status, 'FailureTarget')
  )
    write.refuseConditions('cannot set Failed=True condition without the FailureTarget=true condition')
  if (write.flips('Complete', 'SuccessCriteriaMet') && has(status, 'Complete') && !has(status, 'SuccessCriteriaMet'))
    write.refuseConditions('cannot set Complete=True condition without the SuccessCriteriaMet=true condition')
}

function checkTimes(write: StatusWrite): void {
  const { job, old, field } = write
  const { startTime, completionTime } = job.status
  const isTerse = field.release.since(34)
  const completion = field.at('completionTime')
  const shown = printedTime(completionTime)
  if (write.flips('Complete') || write.changes('completionTime')) {
    const isComplete = has(job.status, 'Complete')
    if (completionTime && !isComplete)
      completion.invalid(shown, 'cannot set completionTime when there is no Complete=True condition')
    if (!completionTime && isComplete) completion.required('completionTime is required for Complete jobs')
  }
  if (write.changes('startTime', 'completionTime') && startTime && completionTime && completionTime < startTime)
    completion.invalid(
      shown,
      isTerse ? 'must be equal to or after `startTime`' : 'completionTime cannot be set before startTime',
    )
  if (old.completionTime && completionTime && write.changes('completionTime'))
    completion.invalid(shown, isTerse ? 'field is immutable' : 'completionTime cannot be mutated')
  if (!old.startTime || !write.changes('startTime') || job.spec.suspend) return
  if (field.release.since(34) && suspension(old) === 'True' && suspension(job.status) === 'False') return
  if (field.release.since(36))
    field.at('startTime').invalid(job.status.startTime, 'field is immutable for unsuspended job once set')
  else field.at('startTime').required('startTime cannot be removed for unsuspended job')
}

const suspension = ({ conditions }: JobStatus): string | undefined =>
  conditions?.find(({ type }) => type === 'Suspended')?.status

function checkFinished(write: StatusWrite): void {
  const {
    job: { spec, status },
    field,
  } = write
  if (!isFinished(status)) return
  const touches = (name: keyof JobStatus): boolean => !isFinished(write.old) || write.changes(name)
  for (const name of field.release.since(31) ? (['active', 'terminating'] as const) : (['active'] as const))
    if (touches(name) && (status[name] ?? 0) > 0)
      field.at(name).invalid(status[name], `${name}>0 is invalid for finished job`)
  const neverRuns = spec.suspend && spec.completions === 0 && field.release.since(33)
  if (touches('startTime') && !status.startTime && !neverRuns)
    field.at('startTime').required('startTime is required for finished job')
  const uncounted = status.uncountedTerminatedPods
  if (touches('uncountedTerminatedPods') && (uncounted?.failed?.length || uncounted?.succeeded?.length))
    field
      .at('uncountedTerminatedPods')
      .invalid(
        uncounted,
        `${field.release.since(34) ? 'must' : 'uncountedTerminatedPods needs to'} be empty for finished job`,
      )
}

function checkIndexes(write: StatusWrite): void {
  const {
    job: { spec, status },
    field,
  } = write
  const { completedIndexes = '', failedIndexes } = status
  const completed = field.at('completedIndexes')
  const failed = field.at('failedIndexes')
  if (write.changes('completedIndexes') && completedIndexes && spec.completionMode !== 'Indexed')
    completed.invalid(completedIndexes, 'cannot set non-empty completedIndexes when non-indexed completion mode')
  if (write.changes('failedIndexes') && failedIndexes !== undefined && spec.backoffLimitPerIndex === undefined)
    failed.invalid(failedIndexes, 'cannot set non-null failedIndexes when backoffLimitPerIndex is null')
  if (spec.completions === undefined) return
  for (const name of ['completedIndexes', 'failedIndexes'] as const) {
    if (!write.changes(name) || (name === 'failedIndexes' && spec.backoffLimitPerIndex === undefined)) continue
    const counted = countIndexes(status[name] ?? '', spec.completions)
    if (typeof counted !== 'number') field.at(name).invalid(status[name], `error parsing ${name}: ${counted.problem}`)
  }
  const shared = sharedIndex(completedIndexes, failedIndexes ?? '', spec.completions)
  if (write.changes('completedIndexes', 'failedIndexes') && shared !== undefined)
    failed.invalid(failedIndexes, `failedIndexes and completedIndexes overlap at index: ${shared}`)
}

function checkProgress(write: StatusWrite): void {
  const {
    job: { spec, status },
    old,
    field,
  } = write
  const isElastic = spec.completionMode === 'Indexed' && spec.completions === spec.parallelism
  for (const name of isElastic ? (['failed'] as const) : (['failed', 'succeeded'] as const))
    if ((status[name] ?? 0) < (old[name] ?? 0))
      field.at(name).invalid(status[name] ?? 0, `cannot decrease the ${name} counter`)
  if (
    field.release.since(31) &&
    write.changes('ready', 'active') &&
    status.ready !== undefined &&
    status.ready > (status.active ?? 0)
  )
    field.at('ready').invalid(status.ready, 'cannot set more ready pods than active')
}

function checkSuccessCriteria(write: StatusWrite): void {
  const {
    job: { spec, status },
    old,
    field: { release },
  } = write
  const isMet = has(status, 'SuccessCriteriaMet')
  const wasMet = has(old, 'SuccessCriteriaMet')
  if (!isMet) {
    if (spec.successPolicy && has(status, 'Complete'))
      write.refuseConditions('cannot set Complete=True for Job with SuccessPolicy unless SuccessCriteriaMet=True')
    if (wasMet) write.refuseConditions('cannot disable the SuccessCriteriaMet=True condition')
    return
  }
  const isForAnyJob =
    release.since(31) && (wasMet || release.enabled('JobManagedBy') || release.enabled('JobPodReplacementPolicy'))
  if (!isForAnyJob && spec.completionMode !== 'Indexed')
    write.refuseConditions('cannot set SuccessCriteriaMet to NonIndexed Job')
  if (!isForAnyJob && !spec.successPolicy)
    write.refuseConditions('cannot set SuccessCriteriaMet=True for Job without SuccessPolicy')
  for (const failure of ['Failed', 'FailureTarget'] as const)
    if (has(status, failure))
      write.refuseConditions(`cannot set SuccessCriteriaMet=True and ${failure}=true conditions`)
  if (!wasMet && has(old, 'Complete'))
    write.refuseConditions('cannot set SuccessCriteriaMet=True for Job already has Complete=true conditions')
}

export function checkStatus(job: Job, old: Job, field: Field): void {
  checkCounters(job.status, ['active', 'succeeded', 'failed', 'ready', 'terminating'], field)
  checkUncounted(job.status, field.at('uncountedTerminatedPods'))
  const write = new StatusWrite(job, old.status, field)
  if (field.release.enabled('JobManagedBy'))
    for (const check of [checkOutcome, checkTimes, checkFinished, checkIndexes, checkProgress]) check(write)
  if (field.release.since(30)) checkSuccessCriteria(write)
}
