// Reads each hint and reason back, and holds what it states against the texts and the objects.
// A sample of the recorded scenarios is read by default; `TRUTH_CASES=FILE_OR_FOLDER,…` reads those in full.
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { caseFiles, readCases } from '../../e2e/parity/judge/case-files.ts'
import { Engine } from '../engine/engine.ts'
import { VERB_TABLE } from '../scenario/verbs.ts'
import { equal } from '../values/json.ts'
import { deepestAbove, pathText, valueAt } from '../values/path.ts'
import { askedOf, isBlank, isBookkeeping } from './asked.ts'
import { counterpart, parts } from './differences.ts'
import { podsOf } from './effect.ts'
import { hintsFor } from './hints/index.ts'
import { droppedOf, marksOf } from './marks.ts'
import { managersOf } from './owners.ts'
import { traceOf } from './trace.ts'
import { tryVariant } from './variant.ts'
import { named, shown } from './words.ts'

const engine = new Engine()
const FOLDER = path.join(import.meta.dirname, '../../e2e/parity/cases')
const SAMPLE_PER_FILE = 12

const unnumbered = (name) => name.replace(/\[\d+\]/g, '[]')
/** The values that an object has under a name as a hint writes it. An item may have another index in each object. */
const valuesNamed = (object, name) =>
  [...parts(object)].filter(([at]) => unnumbered(named(at)) === unnumbered(name)).map(([, value]) => value)
const has = (object, name) => valuesNamed(object, name).some((value) => value !== null)
const holds = (object, name, text) =>
  valuesNamed(object, name).some((value) => !text.startsWith('`') || shown(value) === text)
const countOf = (object, name, text) => valuesNamed(object, name).filter((value) => shown(value) === text).length

const NAME = '(`[^`]*`)'
const VALUE = '(`[^`]*`|a secret value|some values)'
const claim = (sentence, isTrue) => ({ pattern: new RegExp(sentence, 'g'), isTrue })

/** Each sentence that states a fact, with the test of that fact. */
const CLAIMS = [
  claim(`You didn't write ${NAME}, so it is ${VALUE}`, ({ asked, write }, name, value) => {
    const written = countOf(asked, name, value)
    return written === 0 || written < countOf(write.attempted, name, value)
  }),
  claim(`${NAME}, ${VALUE}, (?:which )?came from the existing object`, ({ write }, name, value) =>
    holds(write.existing, name, value),
  ),
  claim(`The existing object has ${NAME}, and this write removes it`, ({ write }, name) => has(write.existing, name)),
  claim(`You took ${NAME} out, and it is still ${VALUE}`, ({ write, earlier }, name, value) => {
    const lastApplied = valueAt(write.existing, ['metadata', 'annotations']) ?? {}
    const key = name.slice(1, -1).split('.').at(-1)
    const manifests = earlier.filter(({ verb }) => verb !== 'store').map(({ submitted }) => submitted)
    const wasWritten = manifests.some((one) => has(one, name)) || Object.values(lastApplied).join().includes(`"${key}"`)
    return wasWritten && holds(write.current, name, value)
  }),
  claim(`(?:This removed|The existing object lost|kubectl removed) ${NAME} \\(${VALUE}\\)`, ({ write }, name, value) =>
    value.startsWith('`')
      ? countOf(write.existing, name, value) > countOf(write.current, name, value)
      : has(write.existing, name),
  ),
  claim(`${NAME} \\(${VALUE}\\) isn't in the manifest, and is still there`, ({ write, asked }, name, value) => {
    // A label or a key of `data` is named by its map.
    const isMap = valuesNamed(write.current, name).some((one) => typeof one === 'object')
    return (
      isMap || (holds(write.existing, name, value) && countOf(write.current, name, value) > countOf(asked, name, value))
    )
  }),
  claim(`${NAME} is still ${VALUE}, where a new object`, ({ write }, name, value) =>
    [write.existing, write.current].every((object) => holds(object, name, value)),
  ),
  claim(
    `${NAME} went from ${VALUE}(?:, set by .*?,)? back to its default, ${VALUE}`,
    ({ write }, name, was, is) => holds(write.existing, name, was) && holds(write.current, name, is),
  ),
  claim(`This write changes ${NAME} from ${VALUE}`, ({ write }, name, was) => holds(write.existing, name, was)),
  claim(`(?:^${NAME} (?:owns|had set)|set by ${NAME}|which ${NAME} (?:had set|owns))`, ({ write }, ...names) => {
    const name = names.find(Boolean).slice(1, -1)
    // The server makes this manager up for an object that has none.
    return name === 'before-first-apply' || managersOf(write.existing).some((manager) => manager.name === name)
  }),
  claim(`now shared with ${NAME}`, ({ write }, name) =>
    managersOf(write.current).some((one) => `\`${one.name}\`` === name),
  ),
  claim(`${NAME} is atomic`, (_, name) => name !== '`spec`' || _.write.address.resource.custom),
  claim('so the pods roll', ({ write }) => podsOf(write)?.roll === true),
  claim('no pod rolls', ({ write }) => podsOf(write)?.roll === false),
  claim(`The pods of ${NAME}.*? don't roll`, ({ playedStep }, name) =>
    playedStep.writes.every(
      (other) => `\`${other.address?.name}\`` !== name || !other.accepted || !podsOf(other)?.roll,
    ),
  ),
  claim('^Nothing (?:was stored|changed: the object has)', ({ write }) => !write.stored),
  claim('last apply had', ({ write }) => write.threeWay?.lastApplied !== undefined),
  claim('annotation lists, and this object has none', ({ write }) => write.threeWay?.lastApplied === undefined),
]

const falseClaims = (story, message) =>
  CLAIMS.flatMap(({ pattern, isTrue }) =>
    [...message.matchAll(pattern)]
      .filter(([, ...found]) => !isTrue(story, ...found))
      .map(([said]) => `untrue: ${said}`),
  )

/** An action does what its hint says: the write is accepted, or no longer refused in the same words. */
async function faultsOfAction({ scenario, write }, { message, action }) {
  const namedVerb = Object.entries(VERB_TABLE).find(([, { command }]) =>
    ['accepts', 'stores', 'merges'].some((deed) => message.includes(`\`${command}\` ${deed}`)),
  )?.[0]
  if (namedVerb && action?.step?.verb !== namedVerb) return [`${namedVerb} is named and wasn't tried`]
  if (!action) return []
  const other = await tryVariant(engine, scenario, write, action)
  if (other.accepted === Boolean(action.partial)) return [`"${action.label}" ends in ${other.code}`]
  const isUnchanged = action.partial && equal(other.submitted, write.submitted) && other.terminal === write.terminal
  return isUnchanged ? [`"${action.label}" changes nothing`] : []
}

function faultsOfCause({ scenario, write }, { cause }) {
  if (!cause) return []
  const text = cause.step === 'cluster' ? scenario.cluster : scenario.steps[cause.step]?.submitted
  const isThere = text?.split('\n')[cause.line - 1] !== undefined && !(cause.step > write.step)
  return isThere ? [] : [`no such line: ${JSON.stringify(cause)}`]
}

function contradictions(messages) {
  const all = messages.join('\n')
  const kept = [
    ...all.matchAll(new RegExp(`${NAME}(?: \\(${VALUE}\\))? (?:isn't in the manifest, and )?is still`, 'g')),
  ]
  return [
    ...(new Set(messages).size < messages.length ? ['said twice'] : []),
    ...(/pods roll\b/.test(all) && /no pod rolls/.test(all) ? ['rolls and does not'] : []),
    ...kept
      .filter(([, name]) => new RegExp(`(removed|lost) ${name.replace(/[[\].*+?()\\^$|{}]/g, '\\$&')}`).test(all))
      .map(([, name]) => `${name} is kept and removed`),
  ]
}

function faultsOfReasons(write) {
  const { existing, current, address } = write
  const marks = marksOf(write)
  const dropped = droppedOf(write)
  const markAt = deepestAbove(marks)
  const changedYetKept = [...parts(marks.length > 0 ? current : undefined)].filter(([at, value]) => {
    if (typeof value === 'object' || isBookkeeping(at) || markAt(at)?.origin !== 'kept') return false
    const former = counterpart(at, current, existing, address.resource.shape)
    return !former || !equal(valueAt(existing, former), value)
  })
  return [
    ...changedYetKept.map(([at]) => `${pathText(at)} is marked as kept, and differs`),
    ...dropped
      .filter(({ reason }) => reason.includes('last applied had') && !write.threeWay?.lastApplied)
      .map((one) => `${pathText(one.path)} is blamed on an apply that never was`),
    ...dropped
      .filter(
        ({ fate, path: at, value }) => fate === 'removed' && !isBlank(value) && valueAt(existing, at) === undefined,
      )
      .map((one) => `${pathText(one.path)} is said to be removed, and wasn't there`),
    ...[...marks, ...dropped, ...traceOf(write)]
      .filter(({ reason }) => /reads back from storage|stored and read again/.test(reason))
      .map((one) => `${pathText(one.path)} has no real reason`),
  ]
}

/** Everything that is wrong with what is said about a scenario's writes. `hintsOf` stands in for the rules. */
async function audit(scenario, hintsOf = hintsFor) {
  const faults = []
  const earlier = []
  let count = 0
  for (const playedStep of await engine.play(scenario))
    for (const write of playedStep.writes) {
      const story = { scenario, write, playedStep, earlier, asked: askedOf(write) }
      const hints = await hintsOf(engine, scenario, write, playedStep)
      const found = [...faultsOfReasons(write), ...contradictions(hints.map(({ message }) => message))]
      for (const hint of hints) {
        const isGarbled = /failed to explain|\bundefined\b(?! field)|\[object|``/.test(hint.message)
        const own = [
          ...(isGarbled ? ['garbled'] : []),
          ...falseClaims(story, hint.message),
          ...faultsOfCause(story, hint),
          ...(await faultsOfAction(story, hint)),
        ]
        found.push(...own.map((fault) => `${fault} [${hint.rule}: ${hint.message.slice(0, 200)}]`))
      }
      faults.push(...found.map((fault) => `step ${write.step}: ${fault}`))
      earlier.push(write)
      count += hints.length
    }
  return { faults, count }
}

test('whatever is said about the recorded scenarios is true', { timeout: 3_600_000 }, async () => {
  const wanted = process.env.TRUTH_CASES?.split(',')
  const faults = []
  let count = 0
  for (const file of caseFiles(wanted ?? [FOLDER])) {
    const cases = readCases(file)
    const stride = wanted ? Number(process.env.TRUTH_STRIDE ?? 1) : Math.ceil(cases.length / SAMPLE_PER_FILE)
    for (const { id, scenario } of cases.filter((_, at) => at % stride === 0)) {
      const found = await audit(scenario).catch((error) => ({ faults: [String(error)], count: 0 }))
      faults.push(...found.faults.map((fault) => `${id}, ${fault}`))
      count += found.count
    }
  }
  if (wanted) console.log(`${count} hints were read.`)
  expect(count).toBeGreaterThan(0)
  expect(faults).toEqual([])
})

describe('the audit', () => {
  const configMap = (data) => `{apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: ${data}}`
  const steps = [
    { verb: 'create', submitted: configMap('{a: one, b: two}') },
    { verb: 'apply', submitted: configMap('{a: three}') },
  ]

  test.each([
    [{ message: '`data.a`, `three`, came from the existing object.' }],
    [{ message: 'You took `data.c` out, and it is still `two`.' }],
    [{ message: 'This removed `data.b` (`two`).' }],
    [{ message: '`helm` owns `data.b`.' }],
    [{ message: '`kubectl apply` removes only what the last apply had set.' }],
    [{ message: '`kubectl replace` accepts the same text.' }],
    [{ message: 'Try this.', action: { label: 'Create it', step: { verb: 'create' } } }],
    [{ message: 'See there.', cause: { step: 0, line: 9 } }],
  ])('finds fault with %j', async (hint) => {
    const { faults } = await audit({ kubernetes: '1.36', steps }, (_, __, write) => (write.step === 1 ? [hint] : []))
    expect(faults).toHaveLength(1)
  })
})
