// Plays a scenario, reads each hint and reason back, and holds what it states against the texts and the objects.
import { CheckingEngine } from '../../../src/engine/checking-engine.ts'
import type { Write } from '../../../src/engine/write.ts'
import { isBlank, isBookkeeping } from '../../../src/explain/asked.ts'
import { counterpart, parts } from '../../../src/explain/differences.ts'
import type { Hint } from '../../../src/explain/hints/hint.ts'
import { hintsFor } from '../../../src/explain/hints/index.ts'
import { droppedOf } from '../../../src/explain/dropped.ts'
import { marksOf } from '../../../src/explain/marks.ts'
import { outcomeOf, type Outcome } from '../../../src/explain/outcome.ts'
import { traceOf } from '../../../src/explain/trace.ts'
import { tryVariant } from '../../../src/explain/variant.ts'
import { checkScenario } from '../../../src/scenario/check.ts'
import type { Scenario } from '../../../src/scenario/scenario.ts'
import { VERB_TABLE } from '../../../src/scenario/verbs.ts'
import { equal } from '../../../src/values/json.ts'
import { deepestAbove, pathText, valueAt } from '../../../src/values/path.ts'
import { falseClaims, NAME, VALUE, type Story } from './claims.ts'

const engine = new CheckingEngine()

const GARBLED = /failed to explain|\bundefined\b(?! field)|\[object Object|``/

/** A command line gets no button, so the type of patch that its hint names is put on its end. */
async function faultsOfPatchType(scenario: Scenario, write: Write, verb: string): Promise<string[]> {
  const submitted = `${scenario.steps[write.step]?.submitted.trim()} --type=${verb.replace('-patch', '')}`
  const other = await tryVariant(engine, scenario, write, { step: { submitted } })
  return other.accepted ? [] : [`${verb} is named, and ends in ${other.code}`]
}

/** An action does what its hint says: the write is accepted, or no longer refused in the same words. */
async function faultsOfAction(scenario: Scenario, write: Write, { message, action }: Hint): Promise<string[]> {
  const namedVerb = Object.entries(VERB_TABLE).find(([, { command }]) =>
    ['accepts', 'stores', 'merges'].some((deed) => message.includes(`\`${command}\` ${deed}`)),
  )?.[0]
  if (namedVerb && write.verb === 'kubectl') return faultsOfPatchType(scenario, write, namedVerb)
  if (namedVerb && action?.step?.verb !== namedVerb) return [`${namedVerb} is named and wasn't tried`]
  if (!action) return []
  const other = await tryVariant(engine, scenario, write, action)
  if (other.accepted === Boolean(action.partial)) return [`"${action.label}" ends in ${other.code}`]
  const isUnchanged = action.partial && equal(other.submitted, write.submitted) && other.terminal === write.terminal
  return isUnchanged ? [`"${action.label}" changes nothing`] : []
}

function faultsOfCause(scenario: Scenario, write: Write, { cause }: Hint): string[] {
  if (!cause) return []
  const text = cause.step === 'cluster' ? scenario.cluster : scenario.steps[cause.step]?.submitted
  const isThere =
    text?.split('\n')[cause.line - 1] !== undefined && (cause.step === 'cluster' || cause.step <= write.step)
  return isThere ? [] : [`no such line: ${JSON.stringify(cause)}`]
}

function contradictions(messages: string[]): string[] {
  const all = messages.join('\n')
  const kept = [
    ...all.matchAll(new RegExp(`${NAME}(?: \\(${VALUE}\\))? (?:isn't in the manifest, and )?is still`, 'g')),
  ]
  return [
    ...(new Set(messages).size < messages.length ? ['said twice'] : []),
    ...(/pods roll\b/.test(all) && /no pod rolls/.test(all) ? ['rolls and does not'] : []),
    ...kept
      .filter(([, name]) => all.includes(`removed ${name}`) || all.includes(`lost ${name}`))
      .map(([, name]) => `${name} is kept and removed`),
  ]
}

async function faultsOfReasons(write: Write): Promise<string[]> {
  const { existing, current, address } = write
  const marks = marksOf(write)
  const dropped = await droppedOf(write)
  const markAt = deepestAbove(marks)
  const changedYetKept = [...parts(marks.length > 0 ? current : undefined)].filter(([at, value]) => {
    if (typeof value === 'object' || isBookkeeping(at) || markAt(at)?.origin !== 'kept') return false
    const former = counterpart(at, current, existing, address?.resource.shape)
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

async function faultsOfHint(scenario: Scenario, story: Story, hint: Hint): Promise<string[]> {
  const faults = [
    ...(GARBLED.test(hint.message) ? ['garbled'] : []),
    ...falseClaims(story, hint.message),
    ...faultsOfCause(scenario, story.write, hint),
    ...(await faultsOfAction(scenario, story.write, hint)),
  ]
  return faults.map((fault) => `${fault} [${hint.rule}: ${hint.message.slice(0, 200)}]`)
}

export interface Audit {
  /** As the library's `run` gives them. */
  outcomes: Outcome[]
  /** All that is wrong with what is said about them. */
  faults: string[]
}

/** `hintsOf` stands in for the rules. */
export async function audit(given: Scenario, hintsOf = hintsFor): Promise<Audit> {
  const scenario = checkScenario(structuredClone(given))
  const outcomes: Outcome[] = []
  const faults: string[] = []
  const earlier: Write[] = []
  for (const playedStep of await engine.play(scenario))
    for (const write of playedStep.writes) {
      const hints = await hintsOf(engine, scenario, write, playedStep)
      const found = [...(await faultsOfReasons(write)), ...contradictions(hints.map(({ message }) => message))]
      for (const hint of hints) found.push(...(await faultsOfHint(scenario, { write, playedStep, earlier }, hint)))
      faults.push(...found.map((fault) => `step ${write.step}: ${fault}`))
      outcomes.push(outcomeOf(write, hints))
      earlier.push(write)
    }
  return { outcomes, faults }
}
