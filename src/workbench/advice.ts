// Hints for the objects that Errors lists, and repairs for the texts in the editors.
import type { Engine, PlayedStep } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { departuresOf } from '../explain/effect.ts'
import { hintsFor } from '../explain/hints/index.ts'
import { keyAmong } from '../explain/object-keys.ts'
import { variedStep } from '../explain/variant.ts'
import { valueAt } from '../values/path.ts'
import { findMishaps } from '../explain/mishaps/index.ts'
import { VERB_TABLE, type Scenario, type Step } from '../scenario/scenario.ts'
import { readDocuments } from '../yaml/documents.ts'
import { joinDocuments } from './documents.ts'
import { finderFor } from './finder.ts'
import { stepAt, writeInFocus } from './focus.ts'
import { placeInText, restOfLine } from './places.ts'
import { refusedInExisting, submittedWrites, terminalOf, troubledWrites } from './troubles.ts'
import type { Advice, Focus, HintView, ObjectAdvice, Repair } from './views.ts'

/** Each offer is tried by running its step again, so only so many objects besides the one in focus get hints. */
const MOST_OTHERS = 5
/** In a longer text, only the object in focus does. */
const LONGEST_TEXT = 200_000

/** kubectl learns the server's kinds before it writes, so a CRD and its object need two calls. */
function splitOffer(step: Step, index: number, writes: Write[]): Repair[] {
  const unknownKinds = new Set(writes.filter(({ address }) => !address).map((one) => valueAt(one.submitted, ['kind'])))
  const definitions = writes.filter(
    ({ accepted, address, submitted, source }) =>
      accepted &&
      address?.resource.kind === 'CustomResourceDefinition' &&
      source.path.length === 0 &&
      unknownKinds.has(valueAt(submitted, ['spec', 'names', 'kind'])),
  )
  if (definitions.length === 0) return []
  const moved = new Set(definitions.map(({ source }) => source.document))
  const texts = readDocuments(step.submitted).map(({ part }) => part.text)
  const { kubernetes, featureGates, expect: _expect, ...rest } = step
  const only = (isMoved: boolean): string => joinDocuments(texts.filter((_, at) => moved.has(at) === isMoved))
  // Helm's next upgrade would remove a CRD that its last one wrote.
  const verb = VERB_TABLE[step.verb].client === 'helm' ? 'apply' : step.verb
  const steps = [
    { verb, submitted: only(true), separately: true, kubernetes, featureGates },
    { ...rest, submitted: only(false) },
  ]
  const message = "kubectl doesn't know a kind whose CRD is in the same file: the CRD has to be written first."
  // A step that prunes would remove the CRD that the step before it wrote.
  return [{ step: index, message, offer: step.prune ? undefined : { label: 'Split: write the CRD first', steps } }]
}

function mishapRepairs(step: Step, index: number): Repair[] {
  return findMishaps(step).map(({ message, line, column, repair }) => ({
    step: index,
    message,
    place: restOfLine(step.submitted, line, column),
    offer: repair && {
      label: repair.label,
      steps: [variedStep(step, { verb: repair.verb ?? step.verb, submitted: repair.submitted ?? step.submitted })],
    },
  }))
}

async function hintViews(engine: Engine, scenario: Scenario, write: Write, played: PlayedStep): Promise<HintView[]> {
  const text = stepAt(scenario.steps, write.step).submitted
  const saidAlready = new Set(write.accepted ? departuresOf(write).map(({ reason }) => reason) : [])
  return (await hintsFor(engine, scenario, write, played))
    .filter(({ message, action }) => action ?? !saidAlready.has(message))
    .map(({ message, path, line, cause, action }) => {
      const place = path ? placeInText(write, text, path) : line === undefined ? undefined : restOfLine(text, line)
      return { message, place, cause, action }
    })
}

export async function adviceOf(engine: Engine, scenario: Scenario, focus: Focus): Promise<Advice> {
  const { steps } = scenario
  const playedSteps = await engine.play(scenario)
  const writes = submittedWrites(stepAt(steps, focus.step), stepAt(playedSteps, focus.step))
  const focused = writeInFocus(playedSteps, focus)
  const inExisting = refusedInExisting(scenario, playedSteps, focused)
  const isExistingExpected = focus.step > 0 && inExisting.length === 0 && stepAt(steps, 0).expect !== undefined
  const repairs = [...new Set([isExistingExpected ? focus.step : 0, focus.step])].flatMap((index) => [
    ...mishapRepairs(stepAt(steps, index), index),
    ...splitOffer(stepAt(steps, index), index, stepAt(playedSteps, index).writes),
  ])
  const others = troubledWrites(writes, stepAt(steps, focus.step), await finderFor(writes)).slice(0, MOST_OTHERS)
  const isShort = ({ step }: Write): boolean => stepAt(steps, step).submitted.length <= LONGEST_TEXT
  const objects: ObjectAdvice[] = []
  for (const write of new Set([
    ...writes.filter((one) => one === focused),
    ...[...others, ...inExisting].filter(isShort),
  ])) {
    const played = stepAt(playedSteps, write.step)
    const hints = await hintViews(engine, scenario, write, played)
    objects.push({
      step: write.step,
      object: keyAmong(played.writes, write.document),
      hints: hints.filter(({ message }) => !repairs.some((repair) => repair.message === message)),
    })
  }
  return { about: terminalOf(writes), objects, repairs }
}
