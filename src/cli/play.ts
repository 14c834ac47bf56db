// Plays writes over the existing objects, and prints what became of them.
import type { Scenario } from '../index.ts'
import { CheckingEngine, type Engine, type Write } from '../workbench/cli-entry.ts'
import type { File } from './files.ts'
import type { Flags } from './flags.ts'
import { EXIT, printData, type Io } from './io.ts'
import type { Output } from './output.ts'
import { linkTo, startFrom, type Start } from './plan.ts'
import { reportMishaps, reportTroubles, successLine, type Sourced } from './report.ts'
import { settingsFrom } from './settings.ts'

export interface Plan {
  existing: File[]
  stepsAfter(start: Start): Sourced[] | Promise<Sourced[]>
  /** Prints the accepted writes in place of kubectl's lines. */
  output?: Output
  /** The format in which kubectl's own lines are data. */
  kubectlFormat?: string
}

export interface Played {
  writes: Write[]
  /** What `output` made of them. */
  printed: string
}

async function explain(
  engine: Engine,
  scenario: Scenario,
  write: Write,
  sourced: Sourced,
  said: string[],
  flags: Flags,
): Promise<string[]> {
  if (!flags.explain) return []
  const { explanation } = await import('./explanation.ts')
  return explanation(engine, scenario, write, sourced, { said, showsSecrets: flags['show-secrets'] })
}

export async function play(plan: Plan, flags: Flags, io: Io): Promise<Played> {
  const { output, kubectlFormat } = plan
  const engine = new CheckingEngine({ skipsTraces: !flags.explain })
  const start = await startFrom(plan.existing, await settingsFrom(flags, io), flags, engine, io)
  const steps = await plan.stepsAfter(start)
  const scenario = { ...start.scenario, steps: [...start.scenario.steps, ...steps.map(({ step }) => step)] }
  const playedSteps = (await engine.play(scenario)).slice(start.scenario.steps.length)
  // With -o, standard output holds nothing else.
  const aside = output || kubectlFormat ? io.err : io.out
  for (const [at, sourced] of steps.entries()) {
    const said = reportMishaps(sourced, io)
    for (const write of playedSteps[at]?.writes ?? []) {
      reportTroubles(write, sourced, io)
      const line = successLine(write)
      if (line && !output) printData(io, line, kubectlFormat)
      else if (line && flags.explain) aside(line)
      for (const remark of await explain(engine, scenario, write, sourced, said, flags)) aside(remark)
    }
  }
  const writes = playedSteps.flatMap((playedStep) => playedStep.writes)
  const printed = output?.text(writes.filter(({ accepted }) => accepted)) ?? ''
  if (printed) printData(io, printed, output?.format)
  if (flags.link) aside(await linkTo(scenario, flags))
  return { writes, printed }
}

export const exitCodeOf = ({ writes }: Played): number =>
  writes.every(({ accepted }) => accepted) ? EXIT.accepted : EXIT.refused
