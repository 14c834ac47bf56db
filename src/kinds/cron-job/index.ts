import { checkCounters } from '../../checks/common.ts'
import { Field } from '../../errors/field.ts'
import { dnsSubdomain, lengthProblems } from '../../checks/names.ts'
import { setDefault } from '../../provenance/reasons.ts'
import { printedSelector } from '../../checks/selector.ts'
import type { Release } from '../../releases/release.ts'
import type { CronJob, CronJobSpec, JobSpec } from '../../schema/generated/types/batch-v1.ts'
import { checkJobSpec, defaultConditionPatterns, jobSpecWarnings } from '../job/spec.ts'
import type { Context, Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { defaultPodTemplate, dropDisabledTemplateFields } from '../shared/pod-spec/index.ts'
import { preparation } from '../shared/preparation.ts'
import { dropGatedFields, keepSpec } from '../shared/strategy.ts'
import { podNameWarnings } from '../shared/workload/template-hooks.ts'
import { isZoneAlone, scheduleProblem } from './schedule.ts'
import { checkTimeZone } from './time-zone.ts'

/** A Job's name is its CronJob's and 11 more characters, and must fit in a label. */
const LONGEST_NAME = 52

function defaults({ spec }: CronJob, release: Release): void {
  setDefault(spec, 'concurrencyPolicy', 'Allow')
  setDefault(spec, 'suspend', false)
  setDefault(spec, 'successfulJobsHistoryLimit', 3)
  setDefault(spec, 'failedJobsHistoryLimit', 1)
  if (release.since(34)) defaultConditionPatterns(spec.jobTemplate.spec)
  defaultPodTemplate(spec.jobTemplate.spec.template, release)
}

function prepareSpec({ spec }: CronJob, old: CronJob | undefined, { release }: Context): void {
  dropGatedFields(spec, old?.spec, { timeZone: 'CronJobTimeZone' }, release)
  dropDisabledTemplateFields(spec.jobTemplate.spec.template, old?.spec.jobTemplate.spec.template, release)
}

const namesZone = (spec: CronJobSpec | undefined): boolean => spec?.schedule.includes('TZ') ?? false

function checkSchedule(spec: CronJobSpec, old: CronJobSpec | undefined, field: Field): void {
  const { schedule, timeZone } = spec
  if (schedule === '') return field.required()
  field.invalid(schedule, scheduleProblem(schedule) ?? [])
  if (!namesZone(spec)) return
  if (field.release.since(29) && !namesZone(old))
    field.invalid(schedule, 'cannot use TZ or CRON_TZ in schedule, use timeZone field instead')
  else if (timeZone !== undefined)
    field.invalid(schedule, 'cannot use both timeZone field and TZ or CRON_TZ in schedule')
}

function checkJobTemplate(spec: JobSpec, old: JobSpec | undefined, field: Field): void {
  checkJobSpec(spec, old, field)
  if (spec.selector) field.at('selector').invalid(printedSelector(spec.selector), '`selector` will be auto-generated')
  if (spec.manualSelector) field.at('manualSelector').unsupported(true, ['nil', 'false'])
}

function checkSpec(spec: CronJobSpec, old: CronJobSpec | undefined, field: Field, context: Context): void {
  if (isZoneAlone(spec.schedule) && field.release.before(35))
    context.caveat(
      "A schedule that is only a time zone crashes the real server's handler, which then gives no proper answer.",
    )
  checkSchedule(spec, old, field.at('schedule'))
  if (spec.timeZone !== undefined && spec.timeZone !== old?.timeZone) checkTimeZone(spec.timeZone, field.at('timeZone'))
  field.at('concurrencyPolicy').oneOf(spec.concurrencyPolicy, ['Allow', 'Forbid', 'Replace'])
  checkJobTemplate(spec.jobTemplate.spec, old?.jobTemplate.spec, field.at('jobTemplate', 'spec'))
  checkCounters(spec, ['startingDeadlineSeconds', 'successfulJobsHistoryLimit', 'failedJobsHistoryLimit'], field)
}

function warnings(cronJob: CronJob, old: CronJob | undefined, context: Context): string[] {
  const found = podNameWarnings(cronJob, old, context)
  const field = Field.root(context.release).at('spec', 'jobTemplate', 'spec')
  if (!old || old.metadata.generation !== cronJob.metadata.generation)
    found.push(...jobSpecWarnings(cronJob.spec.jobTemplate.spec, field))
  if (namesZone(cronJob.spec))
    found.push(
      'cannot use TZ or CRON_TZ in spec.spec.schedule, use timeZone instead, see https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/ for more details',
    )
  return found
}

export const kind: Kind<CronJob> = {
  defaults,
  ...preparation({}, prepareSpec),
  validate({ metadata, spec }, root, context) {
    checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
    checkSpec(spec, undefined, root.at('spec'), context)
    root.at('metadata', 'name').invalid(metadata.name, lengthProblems(metadata.name ?? '', LONGEST_NAME))
  },
  validateUpdate({ metadata, spec }, old, root, context) {
    checkMetadataUpdate(metadata, old.metadata, root.at('metadata'))
    checkSpec(spec, old.spec, root.at('spec'), context)
  },
  warnings,
  subresources: { status: { resetFields: [['spec']], prepareUpdate: keepSpec } },
}
