// Families about CEL: what an expression gives, what it costs, and what the server says when it is written.
import type { JsonObject } from '../../../../src/values/json.ts'
import type { Random } from '../random.ts'
import { ExpressionWriter } from './expression.ts'
import { RULES, definitionOf, objectSchema, step, times, widget, type FamilyMaker, type Story } from './family.ts'
import type { CelType } from './productions.ts'
import { sample } from './samples.ts'

const STORIES = 40
const SHOWN_TYPES: CelType[] = [
  'bool',
  'bool',
  'int',
  'int',
  'string',
  'string',
  'string',
  'double',
  'uint',
  'duration',
  'timestamp',
  'ints',
  'strings',
  'map',
]

/** A check that is false unless the expression fails, and a message that shows its value. */
function showing(
  writer: ExpressionWriter,
  random: Random,
): { source: string; check: string; messageExpression: string } {
  const type = random.pick(SHOWN_TYPES)
  const source = writer.write(type, random.pick([1, 2, 2, 3]))
  const shown = type === 'double' ? `string(${source})` : source
  return { source, check: `[${source}].size() == 0`, messageExpression: `'%s'.format([[${shown}]])` }
}

const listOf = (items: JsonObject, value: (boolean | number)[]): JsonObject => ({
  type: 'array',
  items,
  default: value,
})

/** Spends all but some 600 of an object's budget of ten million, with next to no work. */
const SPENDING = objectSchema(
  {
    many: listOf(
      { type: 'integer' },
      times(999, () => 0),
    ),
    few: listOf(
      { type: 'integer' },
      times(139, () => 0),
    ),
  },
  {
    [RULES]: [...times(10, () => 'many'), 'few'].map((list) => ({
      rule: `sets.intersects(self.${list}, self.${list})`,
    })),
  },
)
/** Each item costs 1, so the index at which the budget runs out tells what was spent before. */
const TICKS = listOf(
  { type: 'boolean', [RULES]: [{ rule: 'self' }] },
  times(640, () => true),
)

/** The CRD is put straight into storage, so that no rule's estimated cost or error can keep the others out. */
const evaluating =
  (showsCost: boolean): FamilyMaker =>
  (random, minor) => {
    const properties: JsonObject = {}
    const stories = times(STORIES, (index): Story => {
      const writer = new ExpressionWriter(random, { libraries: minor, holder: 'self' })
      const { source, check, messageExpression } = showing(writer, random)
      const name = `e${index}`
      const rules = { [RULES]: [{ rule: check, message: 'no value', ...(!showsCost && { messageExpression }) }] }
      properties[name] = objectSchema(
        { ...writer.properties, ...(showsCost && { ticks: { ...TICKS, default: undefined } }) },
        rules,
      )
      const values = { ...writer.values, ...(showsCost && { ticks: TICKS.default }) }
      return { about: source, steps: [step('create', widget(name, { spec: { [name]: values } }))] }
    })
    const spec = showsCost
      ? { ...SPENDING, properties: { ...(SPENDING.properties as JsonObject), ...properties } }
      : objectSchema(properties)
    return { shared: [step('store', definitionOf({ spec }))], stories }
  }

export const values = evaluating(false)
export const costs = evaluating(true)

/** Ten items, each with a rule that costs a million more than the expression: the refusal's factor then shows its exact estimate. */
function overBudget(rule: string, properties: JsonObject): JsonObject {
  const rules = [{ rule: `${rule} && self.padding.contains(self.padding)` }]
  const items = objectSchema({ ...properties, padding: { type: 'string', maxLength: 2500 } }, { [RULES]: rules })
  return { type: 'array', maxItems: 10, items }
}

/** Every one of these CRDs is refused, so none is in another's way. */
export const definitions: FamilyMaker = (random, minor) => ({
  shared: [],
  stories: times(STORIES, (): Story => {
    const mistakeChance = random.chance(0.3) ? 0.15 : 0
    const writer = new ExpressionWriter(random, {
      libraries: random.chance(0.9) ? minor - 1 : minor,
      holder: 'self',
      mistakeChance,
    })
    const rule = `(${writer.write('bool', random.pick([1, 2, 3]))})`
    const patterned = random.chance(0.15) ? { name: { type: 'string', pattern: sample('pattern', random, 0.4) } } : {}
    return {
      about: rule,
      steps: [step('create', definitionOf({ spec: overBudget(rule, { ...writer.properties, ...patterned }) }))],
    }
  }),
})

/** The same expressions in an admission policy, where every field is `dyn`. */
export const policies: FamilyMaker = (random, minor) => {
  const validations: JsonObject[] = []
  const stories = times(STORIES / 2, (index): Story => {
    const writer = new ExpressionWriter(random, { libraries: minor - 1, holder: 'object.spec' })
    const name = `p${index}`
    const { source, check, messageExpression } = showing(writer, random)
    validations.push({
      expression: `object.metadata.name != '${name}' || ${check}`,
      message: 'no value',
      messageExpression,
    })
    return { about: source, steps: [step('create', widget(name, { spec: writer.values }))] }
  })
  const named = { apiVersion: 'admissionregistration.k8s.io/v1', metadata: { name: 'widgets' } }
  const resourceRules = [
    { apiGroups: ['example.com'], apiVersions: ['v1'], operations: ['CREATE'], resources: ['widgets'] },
  ]
  const shared = [
    definitionOf({ spec: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } }),
    { ...named, kind: 'ValidatingAdmissionPolicy', spec: { matchConstraints: { resourceRules }, validations } },
    {
      ...named,
      kind: 'ValidatingAdmissionPolicyBinding',
      spec: { policyName: 'widgets', validationActions: ['Deny'] },
    },
  ]
  return { shared: shared.map((manifest) => step('create', manifest)), stories }
}
