import * as v from 'valibot'
import { parseCidr } from '../values/address.ts'
import { isObject } from '../values/json.ts'
import { pathText, type Path } from '../values/path.ts'
import { ScenarioError } from '../releases/offered.ts'
import { MOST_STEPS, UNKNOWN_KINDS, VALIDATIONS, VERBS, type Scenario } from './scenario.ts'

const text = v.string('must be text')
const flag = v.boolean('must be true or false')
const mapping = v.custom<Record<string, unknown>>(isObject, 'must be a mapping')
const release = v.string('must be text such as "1.34", in quotes')
const texts = v.array(text, 'must be a list')
const switches = (what: string): v.GenericSchema =>
  v.custom(
    (value) => isObject(value) && Object.values(value).every((item) => typeof item === 'boolean'),
    `must map each ${what} to true or false`,
  )
const gates = switches('gate')
const choice = <T extends string>(options: readonly T[]): v.GenericSchema<T> =>
  v.picklist(options, ({ received }) => `must be one of ${options.join(', ')}, not ${received}`)
// Keys that a later release adds are kept, so that a link survives a visit to an older copy of the page.
const keys = <T extends v.ObjectEntries>(entries: T) =>
  v.looseObject(entries, ({ expected }) => (expected === 'Object' ? 'must be a mapping' : 'is missing'))

function areServiceRanges(ranges: string[]): boolean {
  const families = ranges.map((range) => parseCidr(range)?.address.family)
  return ranges.length > 0 && !families.includes(undefined) && new Set(families).size === ranges.length
}

function isPortRange(range: string): boolean {
  const [, low = NaN, high = NaN] = /^(\d+)-(\d+)$/.exec(range)?.map(Number) ?? []
  return low >= 1 && low <= high && high <= 65535
}

const target = keys({ apiVersion: text, kind: text, name: text, namespace: v.optional(text) })

const stepOptions = {
  subresource: v.optional(text),
  fieldManager: v.optional(text),
  force: v.optional(flag),
  validate: v.optional(choice(VALIDATIONS)),
  target: v.optional(target),
  namespace: v.optional(text),
  prune: v.optional(flag),
  helmRelease: v.optional(text),
  as: v.optional(text),
  asGroups: v.optional(texts),
  flags: v.optional(texts),
  edited: v.optional(text),
  separately: v.optional(flag),
}

const task = keys({
  goal: text,
  checks: v.optional(texts),
  tip: v.optional(text),
  solution: v.optional(keys({ verb: v.optional(choice(VERBS)), submitted: v.optional(text), ...stepOptions })),
})

const step = keys({
  verb: choice(VERBS),
  submitted: text,
  ...stepOptions,
  assert: v.optional(texts),
  task: v.optional(task),
  kubernetes: v.optional(release),
  featureGates: v.optional(gates),
  note: v.optional(text),
  expect: v.optional(
    v.union([v.picklist(['accepted', 'refused']), v.number()], 'must be accepted, refused or an HTTP code'),
  ),
  view: v.optional(mapping),
  loop: v.optional(mapping),
})

const scenario = keys({
  kubernetes: release,
  featureGates: v.optional(gates),
  runtimeConfig: v.optional(switches('API version')),
  cluster: v.optional(text),
  unknownKinds: v.optional(choice(UNKNOWN_KINDS)),
  serviceCIDRs: v.optional(
    v.pipe(texts, v.check(areServiceRanges, 'must be one range such as 10.96.0.0/12, or one of each IP family')),
  ),
  nodePortRange: v.optional(v.pipe(text, v.check(isPortRange, 'must be a range of ports such as 30000-32767'))),
  steps: v.pipe(v.array(step, 'must be a list'), v.maxLength(MOST_STEPS, 'may hold 1,000 steps at most')),
  title: v.optional(text),
  summary: v.optional(text),
  view: v.optional(mapping),
  loop: v.optional(mapping),
})

const DEEPEST = 32

/** What a link couldn't hold, among the parts that are free in form: views, and keys that we don't know. */
function unwritablePart(value: unknown, path: Path): { path: Path; why: string } | undefined {
  if (typeof value === 'bigint') return { path, why: 'is too large a number' }
  if (typeof value !== 'object' || value === null) return undefined
  if (path.length > DEEPEST) return { path: path.slice(0, 3), why: 'is nested too deeply' }
  for (const [key, item] of Object.entries(value)) {
    const found = unwritablePart(item, [...path, Array.isArray(value) ? Number(key) : key])
    if (found) return found
  }
  return undefined
}

/** The places of keys that this release doesn't know, such as `steps[0].expected`. They are kept, and have no effect. */
export function unknownKeys(checked: Scenario): string[] {
  const unknownIn = (value: object | undefined, known: object, path: Path): string[] =>
    Object.keys(value ?? {})
      .filter((key) => !Object.hasOwn(known, key))
      .map((key) => pathText([...path, key]))
  return [
    ...unknownIn(checked, scenario.entries, []),
    ...checked.steps.flatMap((one, index) => [
      ...unknownIn(one, step.entries, ['steps', index]),
      ...unknownIn(one.target, target.entries, ['steps', index, 'target']),
      ...unknownIn(one.task, task.entries, ['steps', index, 'task']),
    ]),
  ]
}

/** Checks the form alone; whether the release and the gates exist shows when it is played. Throws a ScenarioError. */
export function checkScenario(value: unknown): Scenario {
  const [issue] = v.safeParse(scenario, value, { abortEarly: true }).issues ?? []
  const unwritable = issue ? undefined : unwritablePart(value, [])
  if (unwritable) throw new ScenarioError(`The scenario's ${pathText(unwritable.path)} ${unwritable.why}.`)
  if (!issue) return value as Scenario
  const place = v.getDotPath(issue)?.replace(/\.(\d+)/g, '[$1]')
  throw new ScenarioError(`${place ? `The scenario's ${place}` : 'A scenario'} ${issue.message}.`)
}
