// Policies that are accepted and allow or forbid other things than they seem to.
import { equal, isObject, type Json, type JsonObject } from '../../../values/json.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import { groupOf, servedIn } from '../../../schema/resources.ts'
import { isBlank } from '../../asked.ts'
import { code, named, shown } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import { nearest } from '../nearest.ts'
import type { Situation } from '../situation.ts'

const itemsAt = (root: Json | undefined, path: Path): Json[] => {
  const list = valueAt(root, path)
  return Array.isArray(list) ? list : []
}

const DIRECTIONS = [
  { rules: 'ingress', type: 'Ingress', peers: 'from', traffic: 'incoming' },
  { rules: 'egress', type: 'Egress', peers: 'to', traffic: 'outgoing' },
]

export function networkPolicyHints({ asked, result, existing }: Situation): Hint[] {
  const types = itemsAt(result, ['spec', 'policyTypes'])
  const isTyped = !isBlank(valueAt(asked, ['spec', 'policyTypes']))
  return DIRECTIONS.flatMap(({ rules, type, peers, traffic }) => {
    const path = ['spec', rules]
    const [written, stored] = [valueAt(asked, path), itemsAt(result, path)]
    const isCovered = types.includes(type)
    if (!isCovered && (stored.length > 0 || (written !== undefined && !isTyped))) {
      const cause =
        stored.length === 0
          ? `The empty ${code(rules)} was dropped, so \`policyTypes\` is only ${shown(types)}`
          : `${code(rules)} has no effect: \`policyTypes\` is ${shown(types)}${isTyped || !existing ? '' : ', as it was filled in at first'}`
      return [hint(path, [`${cause}, and this policy doesn't restrict ${traffic} traffic. List ${code(type)} there.`])]
    }
    const hadRules = itemsAt(existing, path).length > 0
    const isOnlyEgress = !existing && written === undefined && types.length > 1
    if (isCovered && stored.length === 0 && !isTyped && asked && (hadRules ? written === undefined : isOnlyEgress))
      return [
        hint(path, [
          `You didn't write \`policyTypes\`, and it is ${shown(types)}. With no ${code(rules)} rule, all ${traffic} traffic is denied unless another policy allows it. If you don't mean that, list the types yourself.`,
        ]),
      ]
    return itemsAt(asked, path).flatMap((rule, at) =>
      [peers, 'ports']
        .filter((key) => isObject(rule) && (rule[key] === null || equal(rule[key], [])))
        .map((key) =>
          hint(
            [...path, at, key],
            [
              `The empty ${named([...path, at, key])} counts as none, and a rule without it allows every ${key === 'ports' ? 'port' : 'peer'}. To allow nothing, leave the rule out.`,
            ],
          ),
        ),
    )
  })
}

export function budgetHints({ result, resource }: Situation): Hint[] {
  const selector = valueAt(result, ['spec', 'selector'])
  if (!isBlank(selector) || Object.keys(valueAt(selector, ['matchLabels']) ?? {}).length > 0) return []
  const text =
    selector !== undefined && resource!.apiVersion === 'policy/v1'
      ? 'In policy/v1 an empty `selector` covers every pod of the namespace, where in v1beta1 it covered none.'
      : 'With no labels in `selector`, this budget covers no pod.'
  return [hint(['spec', 'selector'], [text, 'Name the pods under `matchLabels`.'])]
}

const VERBS = ['get', 'list', 'watch', 'create', 'update', 'patch', 'delete', 'deletecollection']
const OTHER_WORDS = /^(read|write|edit|view|exec|logs?|apply|describe|put|post|all|scale)$/i

/** The server takes any word in a rule, and one that names nothing grants nothing. */
export function roleHints({ asked, write }: Situation): Hint[] {
  const served = servedIn(write.release.minor)
  const isBuiltIn = (group: Json): boolean => served.some(({ apiVersion }) => groupOf(apiVersion) === group)
  const faultOf = (rule: JsonObject): string | undefined => {
    const [groups, names, verbs] = ['apiGroups', 'resources', 'verbs'].map((key) => itemsAt(rule, [key]) as string[])
    const odd = groups!.find((group) => /^(core|v1)$|\/v\d/.test(group))
    if (odd) return `${shown(odd)} is no API group: write it with no version, and the core group as \`""\`.`
    if (groups!.length === 0 || !groups!.every((group) => isBuiltIn(group) || group === 'extensions')) return undefined
    for (const [name = ''] of names!.map((one) => `${one}`.split('/'))) {
      const homes = served.filter(({ plural }) => plural === name).map(({ apiVersion }) => groupOf(apiVersion))
      if (homes.length > 0 && !homes.some((home) => groups!.includes(home)))
        return `${code(name)} is in the group ${shown(homes[0])}, and \`apiGroups\` is ${shown(groups)}.`
      const meant =
        homes.length === 0 &&
        served.find(({ kind, plural }) => [kind.toLowerCase(), plural].includes(name.toLowerCase()))
      if (meant) return `A rule names a resource by its plural in lower case: ${code(meant.plural)}, not ${code(name)}.`
    }
    const verb = verbs!.find((one) => !VERBS.includes(one) && (OTHER_WORDS.test(one) || nearest(`${one}`, VERBS)))
    return verb && `No request has the verb ${code(verb)}. The usual ones are ${VERBS.map(code).join(', ')}.`
  }
  return itemsAt(asked, ['rules']).flatMap((rule, at) => {
    const fault = isObject(rule) && faultOf(rule)
    return fault
      ? [hint(['rules', at], [fault, 'The server stores the rule unchecked, and that part grants nothing.'])]
      : []
  })
}
