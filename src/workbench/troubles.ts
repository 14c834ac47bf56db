// The errors, warnings, caveats and notes of all of a step's objects.
import type { PlayedStep } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import type { Scenario, Step } from '../scenario/scenario.ts'
import type { Finder } from './finder.ts'
import { stepAt } from './focus.ts'
import { notesOf, statedNamespaces } from './notes.ts'
import { subjectOf, worstFirst } from './verdict.ts'
import type { ObjectFindings, Remark, Troubles } from './views.ts'

/** Finding an error's line costs a second reading of its document, so only so many objects are listed. */
const MOST_OBJECTS = 30
const MOST_IN_EXISTING = 5
const MOST_REMARKS = 30
const MOST_SUBJECTS = 3

/** A story's step may be there to be refused. */
export const isUnexpectedRefusal = ({ accepted, code }: Write, { expect }: Step): boolean =>
  !accepted && expect !== 'refused' && expect !== code

/** kubectl refuses an empty text, but a reader who has yet to type has made no mistake. */
export const submittedWrites = ({ submitted }: Step, { writes }: PlayedStep): Write[] =>
  writes.every(({ code }) => code === 0) && submitted.trim() === '' ? [] : writes

export const terminalOf = (writes: Write[]): string =>
  writes
    .map(({ terminal }) => terminal)
    .filter((text, at, all) => text !== '' && text !== all[at - 1])
    .join('\n')

function remarksOn(writes: Write[], textsOf: (write: Write) => string[]): Remark[] {
  const remarks = new Map<string, Remark>()
  for (const write of writes)
    for (const text of textsOf(write)) {
      const remark = remarks.get(text) ?? { text, subjects: [], count: 0 }
      if (remark.count++ < MOST_SUBJECTS) remark.subjects.push(subjectOf(write))
      remarks.set(text, remark)
    }
  const listed = [...remarks.values()]
  if (listed.length <= MOST_REMARKS) return listed
  const rest = { text: `${listed.length - MOST_REMARKS} more are on other objects.`, subjects: [], count: 0 }
  return [...listed.slice(0, MOST_REMARKS), rest]
}

/** In the Overview's order. */
function objectFindings(
  writes: Write[],
  { submitted }: Step,
  listed: Write[],
  { findingsOf }: Finder,
): ObjectFindings[] {
  const documents = new Set(listed.map(({ document }) => document))
  return worstFirst(writes).flatMap((verdict) => {
    const write = writes[verdict.document]
    return write && documents.has(write.document) ? [{ verdict, findings: findingsOf(write, submitted) }] : []
  })
}

/** The writes of a step that the server or the client had something to say about; the refused ones first. */
export function troubledWrites(writes: Write[], { submitted }: Step, { findingsOf }: Finder): Write[] {
  const isWarned = (write: Write): boolean =>
    write.warnings.length > 0 || Boolean(write.notices?.length) || findingsOf(write, submitted).length > 0
  return [...writes.filter(({ accepted }) => !accepted), ...writes.filter((one) => one.accepted && isWarned(one))]
}

/** What the Existing editor's step failed to put into the cluster. */
export function refusedInExisting({ steps }: Scenario, playedSteps: PlayedStep[], focused: Write): Write[] {
  if (focused.step === 0) return []
  const first = stepAt(steps, 0)
  const refused = submittedWrites(first, stepAt(playedSteps, 0)).filter((write) => isUnexpectedRefusal(write, first))
  return refused.slice(0, MOST_IN_EXISTING)
}

export function troublesOf(scenario: Scenario, playedSteps: PlayedStep[], focused: Write, finder: Finder): Troubles {
  const step = stepAt(scenario.steps, focused.step)
  const writes = submittedWrites(step, stepAt(playedSteps, focused.step))
  const troubled = troubledWrites(writes, step, finder)
  const objects = objectFindings(writes, step, [...troubled.slice(0, MOST_OBJECTS), focused], finder)
  const leftOut = troubled.slice(MOST_OBJECTS).filter((write) => write !== focused)
  const findings = objects.flatMap((object) => object.findings)
  const listedErrors = findings.filter(({ sort }) => sort === 'error').length
  const errorsLeftOut = leftOut.map(({ accepted, refusal }) => (accepted ? 0 : refusal?.errors.length || 1))
  const warningsLeftOut = leftOut.map(({ warnings, notices = [] }) => warnings.length + notices.length)
  const stated = statedNamespaces(playedSteps)
  return {
    objects,
    objectsLeftOut: leftOut.length,
    errors: errorsLeftOut.reduce((sum, count) => sum + count, listedErrors),
    warnings: warningsLeftOut.reduce((sum, count) => sum + count, findings.length - listedErrors),
    caveats: remarksOn(writes, ({ caveats }) => caveats),
    notes: remarksOn(writes, (write) => notesOf(write, step, stated)),
    inExisting: objectFindings(
      stepAt(playedSteps, 0).writes,
      stepAt(scenario.steps, 0),
      refusedInExisting(scenario, playedSteps, focused),
      finder,
    ),
    terminal: terminalOf(writes),
  }
}
