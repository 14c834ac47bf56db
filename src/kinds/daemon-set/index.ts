import { checkCounters } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import { checkSelector, isUsable } from '../../checks/selector.ts'
import type { Release } from '../../releases/release.ts'
import type { DaemonSet, DaemonSetSpec, DaemonSetUpdateStrategy } from '../../schema/generated/types/apps-v1.ts'
import type { Context, Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { checkPodTemplate, defaultPodTemplate } from '../shared/pod-spec/index.ts'
import { preparation, statusRules } from '../shared/preparation.ts'
import { checkShare, printedAmount, sizeOf } from '../shared/workload/amounts.ts'
import { checkCollisionCount } from '../shared/workload/counters.ts'
import { prepareTemplate, templateWarnings } from '../shared/workload/template-hooks.ts'
import {
  checkRunsForever,
  checkSelectorKept,
  checkSelectsTemplate,
  checkSharedDisks,
  checkWorkloadSelector,
} from '../shared/workload/template.ts'
import {
  countTemplate,
  setTemplateGeneration,
  templateGeneration,
  templateGenerationProblem,
} from './template-generation.ts'

const EMPTY_STATUS = { currentNumberScheduled: 0, numberMisscheduled: 0, desiredNumberScheduled: 0, numberReady: 0 }
const COUNTERS = [
  'currentNumberScheduled',
  'numberMisscheduled',
  'desiredNumberScheduled',
  'numberReady',
  'observedGeneration',
  'updatedNumberScheduled',
  'numberAvailable',
  'numberUnavailable',
  'collisionCount',
] as const

function defaults(daemonSet: DaemonSet, release: Release): void {
  const { spec } = daemonSet
  if (setDefault(spec.updateStrategy, 'type', 'RollingUpdate') === 'RollingUpdate')
    setDefault(spec.updateStrategy, 'rollingUpdate', {}, 'The default for the RollingUpdate strategy.')
  const { type, rollingUpdate } = spec.updateStrategy
  if (rollingUpdate) {
    setDefault(rollingUpdate, 'maxUnavailable', type === 'RollingUpdate' ? 1 : 0)
    setDefault(rollingUpdate, 'maxSurge', 0)
  }
  setDefault(spec, 'revisionHistoryLimit', 10)
  defaultPodTemplate(spec.template, release)
  setTemplateGeneration(daemonSet, templateGeneration(daemonSet))
}

function prepareSpec(daemonSet: DaemonSet, old: DaemonSet | undefined, context: Context): void {
  const { rollingUpdate } = daemonSet.spec.updateStrategy
  const surges = context.release.enabled('DaemonSetUpdateSurge') || old?.spec.updateStrategy.rollingUpdate?.maxSurge
  if (rollingUpdate && !surges)
    change(rollingUpdate, 'maxSurge', 0, 'Reset, because the feature gate DaemonSetUpdateSurge is off.')
  prepareTemplate(daemonSet, old, context)
  countTemplate(daemonSet, old)
}

function checkStrategy(strategy: DaemonSetUpdateStrategy, field: Field): void {
  if (strategy.type === 'OnDelete') return
  if (strategy.type !== 'RollingUpdate') return field.unsupported(strategy, ['RollingUpdate', 'OnDelete'])
  const { maxUnavailable, maxSurge } = strategy.rollingUpdate ?? {}
  const unavailable = field.at('rollingUpdate', 'maxUnavailable')
  const surge = field.at('rollingUpdate', 'maxSurge')
  checkShare(maxUnavailable, unavailable)
  checkShare(maxSurge, surge)
  if (sizeOf(maxUnavailable) !== 0 && sizeOf(maxSurge) !== 0)
    surge.invalid(printedAmount(maxSurge ?? 0), 'may not be set when maxUnavailable is non-zero')
  if (sizeOf(maxUnavailable) === 0 && sizeOf(maxSurge) === 0) unavailable.required('cannot be 0 when maxSurge is 0')
}

function checkSpec(spec: DaemonSetSpec, old: DaemonSetSpec | undefined, field: Field): void {
  const { selector, template } = spec
  if (!isUsable(old?.selector, field)) checkSelector(selector, field.at('selector'), true)
  else if (selector) checkWorkloadSelector(selector, 'daemonset', field.at('selector'))
  if (isUsable(selector, field)) checkSelectsTemplate(selector, template, field.at('template'))
  checkPodTemplate(template, old?.template, field.at('template'))
  checkSharedDisks(template, field.at('template'))
  checkRunsForever(template, 'DaemonSet', field.at('template'))
  checkCounters(spec, ['minReadySeconds'], field)
  checkStrategy(spec.updateStrategy, field.at('updateStrategy'))
  checkCounters(spec, ['revisionHistoryLimit'], field)
}

function check({ metadata, spec }: DaemonSet, old: DaemonSet | undefined, root: Field): void {
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
  checkSpec(spec, old?.spec, root.at('spec'))
}

function checkStatus({ status }: DaemonSet, old: DaemonSet, field: Field): void {
  checkCounters(status, COUNTERS, field)
  checkCollisionCount(status.collisionCount, old.status.collisionCount, field)
}

export const kind: Kind<DaemonSet> = {
  conversionProblem: templateGenerationProblem,
  defaults,
  ...preparation(EMPTY_STATUS, prepareSpec),
  validate: (daemonSet, root) => check(daemonSet, undefined, root),
  validateUpdate(daemonSet, old, root) {
    // Before 1.34 the server checks everything twice, and lists each error twice.
    if (root.release.before(34)) check(daemonSet, old, root)
    checkMetadataUpdate(daemonSet.metadata, old.metadata, root.at('metadata'))

    checkSpec(daemonSet.spec, old.spec, root.at('spec'))
    checkSelectorKept(daemonSet.spec.selector, old.spec.selector, root.at('spec', 'selector'))
  },
  warnings: (daemonSet, old, context) =>
    old && templateGeneration(old) === templateGeneration(daemonSet) ? [] : templateWarnings(daemonSet, old, context),
  subresources: {
    status: statusRules(checkStatus, (daemonSet, old) => setTemplateGeneration(daemonSet, templateGeneration(old))),
  },
}
