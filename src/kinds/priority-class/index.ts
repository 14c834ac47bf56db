import { checkImmutable } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import { setDefault } from '../../provenance/reasons.ts'
import { forbidden } from '../../errors/refusal.ts'
import type { PriorityClass } from '../../schema/generated/types/scheduling-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { startGeneration } from '../shared/strategy.ts'
import { SYSTEM_CLASSES, systemClassNamed } from './system-classes.ts'

const HIGHEST_FOR_USERS = 1_000_000_000

function systemClassProblem({ metadata: { name }, value, globalDefault }: PriorityClass): string | undefined {
  const known = systemClassNamed(name)
  if (!known) return `${name} is not a known system priority class`
  if (value !== known.value) return `value of ${name} PriorityClass must be ${known.value}`
  return globalDefault ? `globalDefault of ${name} PriorityClass must be false` : undefined
}

function validate(priorityClass: PriorityClass, root: Field): void {
  const { metadata, value, preemptionPolicy } = priorityClass
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
  if (metadata.name?.startsWith('system-')) {
    const problem = systemClassProblem(priorityClass)
    if (problem)
      root
        .at('metadata', 'name')
        .forbidden(`priority class names with 'system-' prefix are reserved for system use only. error: ${problem}`)
  } else if (value > HIGHEST_FOR_USERS)
    root.at('value').forbidden(`maximum allowed value of a user defined priority is ${HIGHEST_FOR_USERS}`)
  if (preemptionPolicy === '') root.at('preemptionPolicy').required()
  else if (preemptionPolicy) root.at('preemptionPolicy').oneOf(preemptionPolicy, ['PreemptLowerPriority', 'Never'])
}

export const kind: Kind<PriorityClass> = {
  initial: () => [...SYSTEM_CLASSES],
  defaults(priorityClass, release) {
    if (release.enabled('NonPreemptingPriority')) setDefault(priorityClass, 'preemptionPolicy', 'PreemptLowerPriority')
  },
  prepareCreate: startGeneration,
  validate,
  validateUpdate({ metadata, value, preemptionPolicy }, old, root) {
    checkMetadataUpdate(metadata, old.metadata, root.at('metadata'))
    if (value !== old.value) root.at('value').forbidden('may not be changed in an update.')
    checkImmutable(preemptionPolicy, old.preemptionPolicy, root.at('preemptionPolicy'))
  },
  beforeDelete(priorityClass, context) {
    if (systemClassNamed(priorityClass.metadata.name))
      throw forbidden(context.subject(priorityClass), 'this is a system priority class and cannot be deleted')
    return undefined
  },
}
