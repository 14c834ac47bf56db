// The cluster's policies of one kind, and which of them a request invokes, with which binding and param.
import type { Resource } from '../../../kinds/kind.ts'
import {
  bindingId,
  policyId,
  type Binding,
  type Policy,
  type PolicyKind,
} from '../../../kinds/shared/admission-policy/types.ts'
import type { MatchResources, ParamKind } from '../../../schema/generated/types/admissionregistration-v1.ts'
import { typeName } from '../../../schema/resources.ts'
import { concatenated, groupBy } from '../../../values/lists.ts'
import type { Cluster } from '../../cluster.ts'
import type { Attributes } from './attributes.ts'
import { configuresAdmission, matchRequest, type Match } from './match.ts'
import { findParams, type Param } from './params.ts'
import type { PolicyRecord, RunRecord } from './record.ts'
import { loadSurroundings, type Surroundings } from './surroundings.ts'

interface BoundPolicy<P extends Policy> {
  policy: P
  bindings: Binding[]
  /** Absent if the policy names no paramKind, or one that the cluster doesn't serve. */
  paramResource?: Resource
}

export interface PolicySet<P extends Policy> {
  kind: PolicyKind
  members: BoundPolicy<P>[]
  surroundings: Surroundings
}

export interface Invocation<P extends Policy = Policy> {
  policy: P
  binding: Binding
  param?: Param
  /** The request's resource in the version that the policy's rule names. */
  matched: Resource
  /** Still empty: the evaluation fills it in. */
  run: RunRecord
}

/** Requests that only ask the server something, and that no policy sees. */
const ASKS_ONLY = /^(authentication|authorization)\.k8s\.io\/\w+Review$/

const rulesOf = (criteria: MatchResources | undefined): NonNullable<MatchResources['resourceRules']> => [
  ...(criteria?.resourceRules ?? []),
  ...(criteria?.excludeResourceRules ?? []),
]

const paramKindName = ({ apiVersion = '', kind = '' }: ParamKind): string => typeName({ apiVersion, kind })

/** By name. Many policies share one, and looking for a custom kind takes a while. */
async function findParamKinds(policies: Policy[], cluster: Cluster): Promise<Map<string, Resource | undefined>> {
  const found = new Map<string, Resource | undefined>()
  for (const paramKind of policies.map(({ spec }) => spec.paramKind).filter((one) => one !== undefined)) {
    const { apiVersion = '', kind = '' } = paramKind
    const name = paramKindName(paramKind)
    if (!found.has(name)) found.set(name, await cluster.catalog.find(apiVersion, kind, cluster, cluster.release))
  }
  return found
}

export async function loadPolicySet<P extends Policy>(
  kind: PolicyKind,
  resource: Resource,
  cluster: Cluster,
): Promise<PolicySet<P>> {
  const bindingsByPolicy = groupBy(cluster.list<Binding>(bindingId(kind)), ({ spec }) => spec.policyName)
  const policies = cluster.list<P>(policyId(kind))
  const paramKinds = await findParamKinds(policies, cluster)
  const members = policies.map((policy): BoundPolicy<P> => {
    const { paramKind } = policy.spec
    const bindings = bindingsByPolicy.get(policy.metadata.name) ?? []
    return { policy, bindings, paramResource: paramKind && paramKinds.get(paramKindName(paramKind)) }
  })
  const rules = concatenated(members, ({ policy, bindings }) => [
    ...rulesOf(policy.spec.matchConstraints),
    ...concatenated(bindings, ({ spec }) => rulesOf(spec.matchResources)),
  ])
  return { kind, members, surroundings: await loadSurroundings(resource, rules, cluster) }
}

export const emptyRun = (binding?: Binding, param?: Param): RunRecord => ({
  binding,
  param: param?.name,
  isSecond: false,
  expressions: [],
  failures: [],
  changes: [],
})

/** A misconfiguration denies whatever the binding's validationActions say. */
function misconfigured({ spec }: Policy, binding: Binding | undefined, problem: string): RunRecord {
  const message = `failed to configure ${binding ? 'binding' : 'policy'}: ${problem}`
  const actions = spec.failurePolicy === 'Ignore' ? [] : ['Deny']
  return { ...emptyRun(binding), failures: [{ message, cause: 'configuration', actions }] }
}

function matchPolicy(kind: PolicyKind, { spec }: Policy, attributes: Attributes): Match {
  const { resource, surroundings } = attributes
  // Each kind has a feature gate of its own name.
  if (!surroundings.cluster.release.enabled(kind)) return { mismatch: { reason: 'gate', gate: kind } }
  if (configuresAdmission(resource) || ASKS_ONLY.test(resource.id)) return { mismatch: { reason: 'exempt' } }
  return matchRequest(spec.matchConstraints ?? {}, attributes)
}

/** Adds a run to `runs` for each invocation, and for each binding that leads to none. */
function invocationsOf<P extends Policy>(
  { policy, bindings, paramResource }: BoundPolicy<P>,
  matched: Resource,
  attributes: Attributes,
  runs: RunRecord[],
): Invocation<P>[] {
  const { paramKind } = policy.spec
  if (paramKind && !paramResource) {
    const name = paramKindName(paramKind)
    runs.push(misconfigured(policy, undefined, `failed to find resource referenced by paramKind: '${name}'`))
    return []
  }
  const invocations: Invocation<P>[] = []
  for (const binding of bindings) {
    const { matchResources = {}, paramRef } = binding.spec
    const match = matchRequest(matchResources, attributes)
    if ('mismatch' in match) {
      runs.push({ ...emptyRun(binding), mismatch: match.mismatch })
      continue
    }
    const found = paramResource && paramRef ? findParams(paramResource, paramRef, attributes) : { params: [undefined] }
    if ('problem' in found) runs.push(misconfigured(policy, binding, found.problem))
    else if (found.params.length === 0) runs.push({ ...emptyRun(binding), mismatch: { reason: 'no-params' } })
    for (const param of 'params' in found ? found.params : []) {
      const run = emptyRun(binding, param)
      runs.push(run)
      invocations.push({ policy, binding, param, matched, run })
    }
  }
  return invocations
}

/** All in the order of their names, where the server has no fixed order. */
export function matchPolicies<P extends Policy>(
  { kind, members }: PolicySet<P>,
  attributes: Attributes,
): { records: PolicyRecord[]; invocations: Invocation<P>[] } {
  const records: PolicyRecord[] = []
  const invocations = concatenated(members, (member) => {
    const record: PolicyRecord = { kind, policy: member.policy, isBound: member.bindings.length > 0, runs: [] }
    records.push(record)
    const match = matchPolicy(kind, member.policy, attributes)
    if ('mismatch' in match) {
      record.mismatch = match.mismatch
      return []
    }
    record.objectType = attributes.objectType(match.matched)
    return record.isBound ? invocationsOf(member, match.matched, attributes, record.runs) : []
  })
  return { records, invocations }
}
