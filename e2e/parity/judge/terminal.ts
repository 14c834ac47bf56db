// Holds the engine's terminal text against what the real client printed.
import type { Outcome } from '../../../src/index.ts'
import type { RecordedCase } from './case-files.ts'
import { ANY, UID } from './normalize.ts'

/** A recording keeps no more of what was printed. */
export const TERMINAL_LIMIT = 2000

/** What changes from play to play: uids, times, ages, allocated addresses and ports, and the name of the file. */
const UNSTEADY = [
  UID,
  /\d{4}-\d\d-\d\dT[\d:]+Z/g,
  /\b(\d+[smhd])+\b/g,
  /\b10\.(9[6-9]|10\d|11[01])\.\d+\.\d+/g,
  /\b3[0-2]\d{3}\b/g,
  /STDIN|\w+\.yaml/g,
  /(?<=resourceVersion[\\":\s]+)\d+/g,
]

export const isAccepted = (outcome: { code: number } | undefined): boolean =>
  outcome !== undefined && outcome.code >= 200 && outcome.code < 300

const steadyWords = (text: string): string[] =>
  UNSTEADY.reduce((steady, pattern) => steady.replace(pattern, '*'), text)
    .split(/[\s[\],]+/)
    .filter(Boolean)

const inOrder = (text: string): string => steadyWords(text).join(' ')

/** The server lists a refusal's causes in no fixed order. */
const inAnyOrder = (text: string): string => steadyWords(text).sort().join(' ')

/** Whether a patch changed nothing can depend on the server's clock. */
const lastLine = (text: string): string =>
  (text.trimEnd().split('\n').at(-1) ?? '').replace(' (no change)', '').replace(UID, '<uid>')

export function terminalDifferences({ scenario, expected, terminal }: RecordedCase, outcomes: Outcome[]): string[] {
  const isNameGenerated = scenario.steps.some(({ submitted }) => submitted.includes('generateName'))
  return expected.flatMap((outcome, index) => {
    const ours = outcomes[index]
    if (outcome.code === 0 && !ours?.problem?.message) return [`step[${index}].problem: none is given`]
    const real = terminal[index]
    if (!ours || !real || isNameGenerated) return []
    const isCommand = scenario.steps[ours.step]?.verb === 'kubectl'
    const read = !isAccepted(outcome) ? inAnyOrder : isCommand ? inOrder : lastLine
    const isIncomplete = real.length >= TERMINAL_LIMIT || JSON.stringify(outcome).includes(ANY)
    if ((read !== lastLine && isIncomplete) || read(real) === read(ours.terminal)) return []
    const shown = (text: string): string => JSON.stringify(text.slice(-600))
    return [`step[${index}].terminal: the client says ${shown(real)}, the engine ${shown(ours.terminal)}`]
  })
}
