// Hints for the write in focus, and repairs for the texts in the editors.
import type { Engine } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { departuresOf } from '../explain/effect.ts'
import { hintsFor } from '../explain/hints/index.ts'
import { valueAt } from '../values/path.ts'
import { findMishaps } from '../explain/mishaps/index.ts'
import type { Scenario, Step } from '../scenario/scenario.ts'
import { readDocuments } from '../yaml/documents.ts'
import { joinDocuments } from './documents.ts'
import { writeInFocus } from './focus.ts'
import { placeInText, restOfLine } from './places.ts'
import type { Advice, Focus, Repair } from './views.ts'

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
  const steps = [
    { verb: step.verb, submitted: only(true), separately: true, kubernetes, featureGates },
    { ...rest, submitted: only(false) },
  ]
  const message = "kubectl doesn't know a kind whose CRD is in the same file: the CRD has to be written first."
  return [{ step: index, message, offer: { label: 'Split: write the CRD first', steps } }]
}

function mishapRepairs(step: Step, index: number): Repair[] {
  return findMishaps(step).map(({ message, line, column, repair }) => ({
    step: index,
    message,
    place: restOfLine(step.submitted, line, column),
    offer: repair && {
      label: repair.label,
      steps: [{ ...step, verb: repair.verb ?? step.verb, submitted: repair.submitted ?? step.submitted }],
    },
  }))
}

export async function adviceOf(engine: Engine, scenario: Scenario, focus: Focus): Promise<Advice> {
  const playedSteps = await engine.play(scenario)
  const write = writeInFocus(playedSteps, focus)
  const text = scenario.steps[focus.step]!.submitted
  const repairs = [...new Set([0, focus.step])].flatMap((index) => [
    ...mishapRepairs(scenario.steps[index]!, index),
    ...splitOffer(scenario.steps[index]!, index, playedSteps[index]!.writes),
  ])
  const said = new Set(write.accepted ? departuresOf(write).map(({ reason }) => reason) : [])
  const hints = (await hintsFor(engine, scenario, write))
    .filter(({ message, action }) => (action ?? !said.has(message)) && !repairs.some((one) => one.message === message))
    .map(({ message, path, action }) => ({ message, action, place: path && placeInText(write, text, path) }))
  return { about: write.terminal, hints, repairs }
}
