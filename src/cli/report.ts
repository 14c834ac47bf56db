// What goes to standard error: kubectl's words for a refusal or a warning, their places, and what isn't modelled.
import type { Scenario, Step } from '../index.ts'
import { findingsOf, findMishaps, type Engine, type Write } from '../workbench/cli-entry.ts'
import type { Io } from './io.ts'

/** A step, and the files that its text is made of. */
export interface Sourced {
  step: Step
  files: { name: string; firstLine: number }[]
}

const fileAt = ({ files }: Sourced, line: number): Sourced['files'][number] =>
  files.findLast(({ firstLine }) => firstLine <= line) ?? { name: 'STDIN', firstLine: 1 }

/** `app.yaml:12:5`, for a place in the step's text. */
export function placeText(sourced: Sourced, { line, column }: { line: number; column?: number }): string {
  const { name, firstLine } = fileAt(sourced, line)
  return `${name}:${line - firstLine + 1}${column ? `:${column}` : ''}`
}

/** kubectl's last line for an accepted write, which it prints on standard output. */
export const successLine = ({ accepted, message }: Write): string => (accepted ? message : '')

/** A command line's object, and one that is pruned, stands in no file. */
export const hasPlace = ({ verb, prunedFrom }: Write): boolean => verb !== 'kubectl' && !prunedFrom

export function reportTroubles(write: Write, sourced: Sourced, io: Io): void {
  const { name } = fileAt(sourced, write.source.line)
  const words = write.terminal.slice(0, write.terminal.length - successLine(write).length).trimEnd()
  if (words) io.err(words.replace(/(?<="|parsing )STDIN(?=[":])/g, () => name))
  if (!hasPlace(write)) {
    for (const caveat of write.caveats) if (!words.includes(caveat)) io.err(`caveat: ${caveat}`)
    return
  }
  const found = findingsOf(write, sourced.step.submitted).flatMap(({ places }) => places)
  const places = (found.length > 0 || write.accepted ? found : [write.source]).map((place) => placeText(sourced, place))
  for (const place of new Set(places)) io.err(`  at ${place}`)
  for (const caveat of write.caveats) io.err(`${placeText(sourced, write.source)}: caveat: ${caveat}`)
}

/** Names the objects of the scenario's `cluster` that were left out of it. */
export async function reportClusterTroubles(engine: Engine, scenario: Scenario, io: Io): Promise<void> {
  if (!scenario.cluster) return
  const { setting } = await engine.start(scenario)
  for (const { accepted, source, message } of setting.clusterWrites)
    if (!accepted) io.err(`Warning: the cluster's object at line ${source.line} is left out: ${message}`)
}

/** Returns what it said, so that `--explain` needn't repeat it. */
export function reportMishaps(sourced: Sourced, io: Io): string[] {
  return findMishaps(sourced.step).map(({ message, repair, ...place }) => {
    const offer = repair?.submitted === undefined || repair.verb ? '' : ' "kube-whatif repair" mends it.'
    io.err(`${placeText(sourced, place)}: note: ${message}${offer}`)
    return message
  })
}
