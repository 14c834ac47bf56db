// `kubectl create role` and `clusterrole`.
import type { PolicyRule } from '../../../../schema/generated/types/rbac-v1.ts'
import { groupOf } from '../../../../schema/resources.ts'
import { quote } from '../../../../values/go-text.ts'
import { compareText, own } from '../../../../values/json.ts'
import { groupBy } from '../../../../values/lists.ts'
import { BareError, CommandError } from '../failure.ts'
import { typesNamed } from '../find-type.ts'
import type { FlagValues } from '../line/flags.ts'
import { readLabels } from '../pairs.ts'
import type { Session } from '../session.ts'
import { COMMA_LIST, LIST, STRING } from '../shared-flags.ts'
import { RBAC_GROUP } from './bindings.ts'
import { generator } from './generator.ts'

const USUAL_VERBS = ['*', 'get', 'delete', 'list', 'create', 'update', 'patch', 'watch', 'proxy', 'deletecollection']
const URL_VERBS = ['*', 'get', 'post', 'put', 'delete', 'patch', 'head', 'options']
const ROLES = [`roles.${RBAC_GROUP}`, `clusterroles.${RBAC_GROUP}`]
/** The verbs that only some resources take, which needn't be served. */
const SPECIAL_VERBS: Record<string, string[]> = {
  use: ['podsecuritypolicies.policy', 'podsecuritypolicies.extensions'],
  bind: ROLES,
  escalate: ROLES,
  impersonate: ['users.', 'groups.', 'serviceaccounts.', 'userextras.authentication.k8s.io'],
}

const RULE_FLAGS = {
  verb: { ...COMMA_LIST, values: USUAL_VERBS },
  resource: COMMA_LIST,
  'resource-name': LIST,
} as const
type RuleFlags = FlagValues<typeof RULE_FLAGS>

const verbsOf = ({ verb = [] }: RuleFlags): string[] => (verb.includes('*') ? ['*'] : [...new Set(verb)])

/** `deploy.apps/scale` becomes the group `apps` and the resource `deployments/scale`. */
async function resourceOf(
  session: Session,
  word: string,
  verbs: string[],
): Promise<{ group: string; resource: string }> {
  const [type = '', ...subresource] = word.split('/')
  const [noun = '', ...groupParts] = type.split('.')
  if (noun === '') throw new CommandError('resource must be specified if apiGroup/subresource specified')
  const [served] = typesNamed(await session.types(), type)
  const group = served ? groupOf(served.apiVersion) : groupParts.join('.')
  const plural = served?.plural ?? noun
  const special = verbs.filter((verb) => own(SPECIAL_VERBS, verb))
  const misfit = special.find((verb) => !SPECIAL_VERBS[verb]?.includes(`${plural}.${group}`))
  if (noun !== '*' && misfit) throw new CommandError(`can not perform '${misfit}' on '${plural}' in group '${group}'`)
  if (noun !== '*' && !served && special.length === 0)
    throw new BareError(`the server doesn't have a resource type ${quote(noun)}${group && ` in group ${quote(group)}`}`)
  return { group, resource: [plural, subresource.join('/')].filter(Boolean).join('/') }
}

/** One rule for each API group. */
async function resourceRules(session: Session, flags: RuleFlags): Promise<PolicyRule[]> {
  const verbs = verbsOf(flags)
  const words = flags.resource?.includes('*') ? ['*'] : (flags.resource ?? [])
  for (const verb of words.length > 0 ? verbs : [])
    if (!USUAL_VERBS.includes(verb) && !own(SPECIAL_VERBS, verb))
      session.warn(`'${verb}' is not a standard resource verb`)
  const resources = []
  for (const word of words) resources.push(await resourceOf(session, word, verbs))
  return [...groupBy(resources, ({ group }) => group)]
    .sort(([one], [other]) => compareText(one, other))
    .map(([group, members]) => ({
      verbs,
      apiGroups: [group],
      resources: [...new Set(members.map(({ resource }) => resource))],
      resourceNames: [...new Set(flags['resource-name'])],
    }))
}

function checkVerbs(flags: RuleFlags): void {
  if (verbsOf(flags).length === 0) throw new CommandError('at least one verb must be specified')
}

export const role = generator({
  name: 'role',
  summary: 'Create a Role',
  flags: RULE_FLAGS,
  async generate(name, flags, { session }) {
    checkVerbs(flags)
    if (!flags.resource?.length) throw new CommandError('at least one resource must be specified')
    return {
      apiVersion: `${RBAC_GROUP}/v1`,
      kind: 'Role',
      metadata: { name },
      rules: await resourceRules(session, flags),
    }
  },
})

function urlRules(urls: string[], verbs: string[]): PolicyRule[] {
  if (urls.length === 0) return []
  const misfit = verbs.find((verb) => !URL_VERBS.includes(verb))
  if (misfit) throw new CommandError(`invalid verb: '${misfit}' for nonResourceURL`)
  for (const url of urls.filter((one) => one !== '*')) {
    if (!url.startsWith('/')) throw new CommandError('nonResourceURL should start with /')
    if (url.slice(0, -1).includes('*'))
      throw new CommandError("nonResourceURL only supports wildcard matches when '*' is at the end")
  }
  return [{ verbs, nonResourceURLs: [...new Set(urls)] }]
}

export const clusterRole = generator({
  name: 'clusterrole',
  summary: 'Create a ClusterRole',
  flags: { ...RULE_FLAGS, 'non-resource-url': COMMA_LIST, 'aggregation-rule': STRING },
  async generate(name, flags, { session }) {
    const { 'non-resource-url': urls = [], 'aggregation-rule': aggregated } = flags
    const head = { apiVersion: `${RBAC_GROUP}/v1`, kind: 'ClusterRole', metadata: { name } }
    if (aggregated) {
      if (urls.length > 0 || flags.verb || flags.resource || flags['resource-name'])
        throw new CommandError(
          'aggregation rule must be specified without nonResourceURLs, verbs, resources or resourceNames',
        )
      return { ...head, aggregationRule: { clusterRoleSelectors: [{ matchLabels: readLabels(aggregated) }] } }
    }
    checkVerbs(flags)
    if (urls.length === 0 && !flags.resource?.length)
      throw new CommandError('one of resource or nonResourceURL must be specified')
    return { ...head, rules: [...(await resourceRules(session, flags)), ...urlRules(urls, verbsOf(flags))] }
  },
})
