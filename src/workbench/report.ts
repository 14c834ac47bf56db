// All that the page shows at each keystroke.
import type { PlayedStep } from '../engine/engine.ts'
import { targetOf, type Write } from '../engine/write.ts'
import { departs } from '../explain/departs.ts'
import { effectOf } from '../explain/effect.ts'
import { droppedOf } from '../explain/dropped.ts'
import { once } from '../values/once.ts'
import { pathText, type Path } from '../values/path.ts'
import type { Scenario, Step, Target } from '../scenario/scenario.ts'
import { commandOf } from './command.ts'
import { finderFor, type Finder } from './finder.ts'
import { stepAt, writeInFocus } from './focus.ts'
import { changedLines, shortText } from './lines.ts'
import { isUnexpectedRefusal, submittedWrites, terminalOf, troublesOf } from './troubles.ts'
import { verdictOf, verdictsOf, worstFirst } from './verdict.ts'
import type { Choice, Place, Report, StepView, WholeChange, WriteView } from './views.ts'

const MOST_NOTES = 100
const POLICY_KINDS = [
  'admissionregistration.k8s.io/ValidatingAdmissionPolicy',
  'admissionregistration.k8s.io/MutatingAdmissionPolicy',
]

/** Finding a place takes the full YAML reader, and most reports point to none. */
const loadPlaces = once(() => import('./places.ts'))

const loadChange = once(() => import('../explain/change.ts'))

const isLeftOut = (fate: string): boolean => fate === 'dropped' || fate === 'pruned'

async function writeView(write: Write, step: Step, managedFields: boolean, { findingsOf }: Finder): Promise<WriteView> {
  const text = step.submitted
  const readOnly = write.hook ? 'hook' : write.accepted ? write.readOnly : undefined
  const effect = readOnly ? undefined : effectOf(write)
  const departures = effect?.departures.slice(0, MOST_NOTES) ?? []
  const dropped = (readOnly ? [] : await droppedOf(write)).slice(0, MOST_NOTES)
  const places = departures.length > 0 || dropped.some(({ fate }) => isLeftOut(fate)) ? await loadPlaces() : undefined
  const placeOf = (path: Path): Place | undefined => places?.placeInText(write, text, path)
  return {
    document: write.document,
    release: write.release.name,
    verdict: verdictOf(write),
    command: commandOf(step, write),
    terminal: write.terminal,
    readOnly,
    sentNothing: write.sent.length === 0,
    unreadable: write.code === 0 && write.submitted === undefined && write.problem?.column !== undefined,
    findings: findingsOf(write, text),
    caveats: write.caveats,
    hadObject: write.existing !== null,
    lines: readOnly ? [] : changedLines(write.existing, write, managedFields),
    effect: effect && { storage: effect.storage, summary: effect.summary, pods: effect.pods },
    departures: departures.map(({ path, asked, got, reason }) => ({
      field: pathText(path),
      label: 'asked for',
      value: shortText(asked),
      got: got === undefined ? 'nothing' : shortText(got),
      reason,
      place: placeOf(path),
    })),
    dropped: dropped.map(({ path, fate, value, reason }) => ({
      field: pathText(path),
      label: fate,
      value: shortText(value),
      reason,
      place: isLeftOut(fate) ? placeOf(path) : undefined,
    })),
  }
}

/** Each object once, in the order in which they were last written. */
function targetsAmong(writes: Write[]): Target[] {
  const targets = new Map<string, Target>()
  for (const target of writes.map(targetOf)) {
    if (!target) continue
    const key = JSON.stringify(target)
    targets.delete(key)
    targets.set(key, target)
  }
  return [...targets.values()]
}

const onlyPrints = (writes: Write[]): boolean =>
  writes.every(({ accepted, readOnly, hook }) => accepted && readOnly && !hook)

/** Nothing for a step with one object, or for one that changes nothing by its nature. */
export async function wholeChangeOf(playedStep: PlayedStep): Promise<WholeChange | undefined> {
  const { writes, untouched } = playedStep
  const isOneWrite = writes.length === 1 && !writes[0]?.hook
  if (untouched.length === 0 && (isOneWrite || onlyPrints(writes))) return undefined
  const { changeOf, countPhrases } = await loadChange()
  const { counts } = changeOf(playedStep)
  return { counts, phrases: countPhrases(counts) }
}

export async function reportOf(
  scenario: Scenario,
  playedSteps: PlayedStep[],
  choice: Choice,
  managedFields: boolean,
): Promise<Report> {
  const { steps } = scenario
  const playedStep = stepAt(playedSteps, choice.step)
  const { writes, cluster } = playedStep
  const write = writeInFocus(playedSteps, choice)
  const finder = await finderFor([...stepAt(playedSteps, 0).writes, ...writes])
  const caveatsInFocus = new Set(writes.flatMap(({ caveats }) => caveats))
  const stepView = (step: Step, index: number): StepView => {
    const own = submittedWrites(step, stepAt(playedSteps, index))
    return {
      verdicts: verdictsOf(stepAt(playedSteps, index).writes),
      findings: index === 0 || index === choice.step ? finder.underlinedIn(own, step.submitted) : [],
      isBlank: own.length === 0,
      hasUnexpectedRefusal: own.some((one) => isUnexpectedRefusal(one, step)),
      hasOwnCaveat: own.some(({ caveats }) => caveats.some((caveat) => !caveatsInFocus.has(caveat))),
    }
  }
  return {
    step: choice.step,
    steps: steps.map(stepView),
    write: await writeView(write, stepAt(steps, choice.step), managedFields, finder),
    objects: worstFirst(writes),
    change: await wholeChangeOf(playedStep),
    departing: writes.filter(departs).length,
    output: onlyPrints(writes) ? terminalOf(writes) : undefined,
    troubles: troublesOf(scenario, playedSteps, write, finder),
    hasPolicies: POLICY_KINDS.some((kind) => cluster.list(kind).length > 0),
    targets: targetsAmong(playedSteps.slice(0, choice.step).flatMap((earlier) => earlier.writes)),
  }
}
