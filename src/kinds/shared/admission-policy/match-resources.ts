// The defaults and checks of a policy's `matchConstraints` and a binding's `matchResources`.
import { checkChoice } from '../../../checks/common.ts'
import { pathSegment } from '../../../checks/names.ts'
import { checkSelector } from '../../../checks/selector.ts'
import type { Field } from '../../../errors/field.ts'
import { setDefault } from '../../../provenance/reasons.ts'
import type {
  MatchResources,
  NamedRuleWithOperations,
} from '../../../schema/generated/types/admissionregistration-v1.ts'
import { isRepeat } from '../../../values/lists.ts'
import { checkRule } from '../webhook-configuration/rules.ts'

const RULE_LISTS = ['resourceRules', 'excludeResourceRules'] as const

export function defaultMatchResources(match: MatchResources | undefined): void {
  if (!match) return
  setDefault(match, 'matchPolicy', 'Equivalent')
  setDefault(match, 'namespaceSelector', {}, 'An empty selector matches every namespace.')
  setDefault(match, 'objectSelector', {}, 'An empty selector matches every object.')
  for (const list of RULE_LISTS) for (const rule of match[list] ?? []) setDefault(rule, 'scope', '*')
}

function checkNamedRule(rule: NamedRuleWithOperations, field: Field): void {
  const seen = new Set<string>()
  rule.resourceNames?.forEach((name, index) => {
    const at = field.at('resourceNames', index)
    at.invalid(name, pathSegment(name))
    if (isRepeat(seen, name)) at.duplicate(name)
  })
  checkRule(rule, field)
}

export function checkMatchResources(match: MatchResources | undefined, field: Field): void {
  if (!match) return
  checkChoice(match.matchPolicy, field.at('matchPolicy'), ['Equivalent', 'Exact'])
  checkSelector(match.namespaceSelector, field.at('namespaceSelector'))
  checkSelector(match.objectSelector, field.at('objectSelector'))
  for (const list of RULE_LISTS) match[list]?.forEach((rule, index) => checkNamedRule(rule, field.at(list, index)))
}

/** A delete has no object to mutate. The server's error names neither the rule's index nor the operation's. */
export function checkMutatingOperations(match: MatchResources | undefined, field: Field): void {
  match?.resourceRules?.forEach(({ operations = [] }, ruleIndex) => {
    operations.forEach((operation, index) => {
      const at = field.at('resourceRules').alias('operations', ruleIndex, 'operations', index)
      at.oneOf(operation, ['*', 'CONNECT', 'CREATE', 'UPDATE'])
    })
  })
}
