// Whether the rules and selectors of a policy, a binding or a webhook match a request, and if not, why.
import { matches, selectsEverything } from '../../../checks/selector.ts'
import type { Resource } from '../../../kinds/kind.ts'
import type {
  MatchResources,
  NamedRuleWithOperations as Rule,
} from '../../../schema/generated/types/admissionregistration-v1.ts'
import { groupOf, versionOf } from '../../../schema/resources.ts'
import type { Attributes } from './attributes.ts'
import type { Mismatch, RulePart } from './record.ts'

/** `matched` is the request's resource in the version that a rule names. */
export type Match = { matched: Resource } | { mismatch: Mismatch }

const RULE_PARTS: RulePart[] = ['resource', 'group', 'subresource', 'version', 'operation', 'scope', 'name']

const CONFIGURES_ADMISSION =
  /^admissionregistration\.k8s\.io\/(Validating|Mutating)(WebhookConfiguration|AdmissionPolicy(Binding)?)$/

/** The server keeps the objects that configure admission out of their own reach. */
export const configuresAdmission = ({ id }: Resource): boolean => CONFIGURES_ADMISSION.test(id)

const allows = (items: string[], found: string): boolean => items.includes('*') || items.includes(found)

interface Difference {
  part: RulePart
  wanted: string[]
  found: string
}

function differenceFrom(rule: Rule, attributes: Attributes, resource: Resource): Difference | undefined {
  const { resources = [], apiGroups = [], apiVersions = [], operations = [], resourceNames = [], scope = '*' } = rule
  const { operation, subresource, name } = attributes
  const entries = resources
    .filter((entry) => entry.startsWith(resource.plural) || entry.startsWith('*'))
    .map((entry) => entry.split('/'))
    .filter(([plural = '']) => allows([plural], resource.plural))
  const path = subresource ? `${resource.plural}/${subresource}` : resource.plural
  if (entries.length === 0) return { part: 'resource', wanted: resources, found: path }
  const group = groupOf(resource.apiVersion)
  if (!allows(apiGroups, group)) return { part: 'group', wanted: apiGroups, found: group }
  const subresources = entries.map((segments) => segments.slice(1).join('/'))
  if (!allows(subresources, subresource)) return { part: 'subresource', wanted: resources, found: path }
  const version = versionOf(resource.apiVersion)
  if (!allows(apiVersions, version)) return { part: 'version', wanted: apiVersions, found: version }
  if (!allows(operations, operation)) return { part: 'operation', wanted: operations, found: operation }
  const ownScope = resource.namespaced ? 'Namespaced' : 'Cluster'
  if (!allows([scope], ownScope)) return { part: 'scope', wanted: [scope], found: ownScope }
  if (resourceNames.length > 0 && !resourceNames.includes(name))
    return { part: 'name', wanted: resourceNames, found: name }
  return undefined
}

/** A rule for the request's own version wins over one for an equivalent version. */
function findRule(
  rules: Rule[],
  matchPolicy: string | undefined,
  attributes: Attributes,
): { matched: Resource; ruleIndex: number } | undefined {
  const { resource, subresource, surroundings } = attributes
  const exact = rules.findIndex((rule) => !differenceFrom(rule, attributes, resource))
  if (exact >= 0) return { matched: resource, ruleIndex: exact }
  if (matchPolicy === 'Exact') return undefined
  const others = [...surroundings.equivalents.values()].filter(
    ({ subresources }) => !subresource || subresources.includes(subresource),
  )
  for (const [ruleIndex, rule] of rules.entries()) {
    const matched = others.find((other) => !differenceFrom(rule, attributes, other))
    if (matched) return { matched, ruleIndex }
  }
  return undefined
}

function closestRule(rules: Rule[], attributes: Attributes): Mismatch {
  let closest: Difference & { ruleIndex: number } = { part: 'resource', wanted: [], found: '', ruleIndex: -1 }
  for (const [ruleIndex, rule] of rules.entries()) {
    const difference = differenceFrom(rule, attributes, attributes.resource)
    if (difference && (ruleIndex === 0 || RULE_PARTS.indexOf(difference.part) > RULE_PARTS.indexOf(closest.part)))
      closest = { ...difference, ruleIndex }
  }
  if (closest.part === 'resource') closest.wanted = [...new Set(rules.flatMap(({ resources = [] }) => resources))]
  return { reason: 'rule', ...closest }
}

function selectorMismatch(
  { namespaceSelector = {}, objectSelector = {} }: MatchResources,
  attributes: Attributes,
): Mismatch | undefined {
  const labels = selectsEverything(namespaceSelector) ? undefined : attributes.namespaceLabels()
  if (labels && !matches(namespaceSelector, labels))
    return { reason: 'namespace-selector', selector: namespaceSelector, labels: { ...labels } }
  const labelSets = attributes.labelSets()
  if (labelSets.some((set) => matches(objectSelector, set))) return undefined
  return { reason: 'object-selector', selector: objectSelector, labels: { ...labelSets[0] } }
}

/** Without rules it matches every resource, as a binding does. */
export function matchRequest(criteria: MatchResources, attributes: Attributes): Match {
  const { resourceRules = [], excludeResourceRules = [], matchPolicy } = criteria
  const rule = resourceRules.length > 0 ? findRule(resourceRules, matchPolicy, attributes) : undefined
  if (!rule && resourceRules.length > 0) return { mismatch: closestRule(resourceRules, attributes) }
  const exclusion = excludeResourceRules.length > 0 && findRule(excludeResourceRules, matchPolicy, attributes)
  if (exclusion) return { mismatch: { reason: 'excluded', ruleIndex: exclusion.ruleIndex } }
  const mismatch = selectorMismatch(criteria, attributes)
  return mismatch ? { mismatch } : { matched: rule?.matched ?? attributes.resource }
}
