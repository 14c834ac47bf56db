// All that the page shows at each keystroke.
import type { PlayedStep } from '../engine/engine.ts'
import { targetOf, type Write } from '../engine/write.ts'
import { effectOf } from '../explain/effect.ts'
import { droppedOf } from '../explain/marks.ts'
import { pathText } from '../values/path.ts'
import type { Scenario, Step, Target } from '../scenario/scenario.ts'
import { commandOf } from './command.ts'
import { findingsOf } from './findings.ts'
import { writeInFocus } from './focus.ts'
import { changedLines, shortText } from './lines.ts'
import { notesOf } from './notes.ts'
import { placeInText } from './places.ts'
import { verdictOf } from './verdict.ts'
import type { Finding, Focus, Report, WriteView } from './views.ts'

const MOST_NOTES = 100
const MOST_UNDERLINED = 500

function writeView(write: Write, step: Step, writes: Write[], managedFields: boolean): WriteView {
  const text = step.submitted
  const effect = effectOf(write)
  const departures = effect?.departures.slice(0, MOST_NOTES) ?? []
  return {
    document: write.document,
    release: write.release.name,
    verdict: verdictOf(write),
    command: commandOf(step, write),
    terminal: write.terminal,
    unreadable: write.code === 0 && write.submitted === undefined && write.problem?.column !== undefined,
    findings: findingsOf(write, text),
    caveats: write.caveats,
    notes: notesOf(write, step, writes),
    hadObject: write.existing !== null,
    lines: changedLines(write.existing, write, managedFields),
    effect: effect && { storage: effect.storage, summary: effect.summary, pods: effect.pods },
    departures: departures.map(({ path, asked, got, reason }) => ({
      field: pathText(path),
      label: 'asked for',
      value: shortText(asked),
      got: got === undefined ? 'nothing' : shortText(got),
      reason,
      place: placeInText(write, text, path),
    })),
    dropped: droppedOf(write)
      .slice(0, MOST_NOTES)
      .map(({ path, fate, value, reason }) => ({
        field: pathText(path),
        label: fate,
        value: shortText(value),
        reason,
        place: fate === 'dropped' || fate === 'pruned' ? placeInText(write, text, path) : undefined,
      })),
  }
}

function underlined(writes: Write[], text: string): Finding[] {
  const findings: Finding[] = []
  for (const write of writes) if (findings.length < MOST_UNDERLINED) findings.push(...findingsOf(write, text))
  return findings
}

/** The last written comes last. */
function targetsAmong(writes: Write[]): Target[] {
  const targets = writes.map(targetOf).filter((target) => target !== undefined)
  return [...new Map(targets.reverse().map((target) => [JSON.stringify(target), target])).values()].reverse()
}

export function reportOf({ steps }: Scenario, playedSteps: PlayedStep[], focus: Focus, managedFields: boolean): Report {
  const all = playedSteps.flatMap(({ writes }) => writes)
  return {
    step: focus.step,
    steps: playedSteps.map(({ writes }, index) => ({
      verdicts: writes.map(verdictOf),
      findings: index === 0 || index === focus.step ? underlined(writes, steps[index]!.submitted) : [],
    })),
    write: writeView(writeInFocus(playedSteps, focus), steps[focus.step]!, all, managedFields),
    targets: targetsAmong(all.filter(({ step }) => step < focus.step)),
  }
}
