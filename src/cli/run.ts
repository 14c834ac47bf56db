// Plays scenarios from files and links, and checks the verdicts that they state.
import { Engine } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { run } from '../index.ts'
import { ScenarioError } from '../releases/offered.ts'
import { checkScenario } from '../scenario/check.ts'
import { fromLink } from '../scenario/link.ts'
import type { Expectation, Scenario } from '../scenario/scenario.ts'
import { readDocuments } from '../yaml/documents.ts'
import { explanation } from './explanation.ts'
import { readFiles, type File } from './files.ts'
import { choice, type Flags } from './flags.ts'
import { CallError, EXIT, type Io } from './io.ts'
import { DATA_FORMATS, dataText } from './output.ts'
import { linkTo } from './plan.ts'
import { overridesFrom, withOverrides } from './settings.ts'

const isLink = (text: string): boolean => /^(?:(?:https?|file):\/\/\S*|\S*#v\d+(?:\/|%2F)\S*)$/i.test(text.trim())

/** A file may hold a link, or several scenarios. */
async function scenariosIn({ text }: File): Promise<Scenario[]> {
  if (isLink(text)) return [await fromLink(text)]
  const documents = readDocuments(text)
  if (documents.length === 0) throw new ScenarioError('It holds no scenario.')
  return documents.map((document) => {
    if ('problem' in document) throw new ScenarioError(`line ${document.problem.line}: ${document.problem.message}`)
    return checkScenario(document.value)
  })
}

/** A step of several objects is refused if one is, with the first such code. */
function meets(writes: Write[], expected: Expectation): boolean {
  const refused = writes.find(({ accepted }) => !accepted)
  if (typeof expected === 'string') return (expected === 'refused') === (refused !== undefined)
  return refused ? refused.code === expected : writes.every(({ code }) => code === expected)
}

const indented = (text: string): string => text.replace(/^/gm, '    ')

/** One that states no verdict passes if its last step is accepted. */
async function check(name: string, scenario: Scenario, engine: Engine, flags: Flags, io: Io): Promise<boolean> {
  const playedSteps = await engine.play(scenario)
  const statesNone = scenario.steps.every(({ expect }) => expect === undefined)
  const lines: string[] = []
  let passes = true
  for (const [at, { writes }] of playedSteps.entries()) {
    const step = scenario.steps[at]!
    const expected = statesNone && at === playedSteps.length - 1 ? 'accepted' : step.expect
    const isMet = expected === undefined || meets(writes, expected)
    passes &&= isMet
    const codes = [...new Set(writes.map(({ code }) => code))].join(', ')
    const remark = step.expect === undefined ? '' : isMet ? ', as expected' : `, but ${expected} was expected`
    lines.push(
      `  step ${at + 1}, ${step.verb}: ${meets(writes, 'accepted') ? 'accepted' : 'refused'} (${codes})${remark}`,
    )
    const sourced = { step, files: [{ name: `step ${at + 1}`, firstLine: 1 }] }
    for (const write of writes) {
      if (write.terminal) lines.push(indented(write.terminal))
      if (flags.explain) lines.push(...(await explanation(engine, scenario, write, sourced, [])).map(indented))
      for (const caveat of write.caveats) io.err(`${name}, step ${at + 1}: caveat: ${caveat}`)
    }
  }
  if (flags.link) lines.push(`  ${await linkTo(scenario, flags)}`)
  const print = flags.output ? io.err : io.out
  print([`${passes ? 'ok' : 'FAILED'} ${name}${scenario.title ? `: ${scenario.title}` : ''}`, ...lines].join('\n'))
  return passes
}

/** Goes on after a faulty scenario, and returns the worst exit code. */
export async function runScenarios(flags: Flags, io: Io, words: string[]): Promise<number> {
  if (words.length === 0) throw new CallError('must specify a scenario: a file, a folder or a link')
  const format = choice('output', flags.output, DATA_FORMATS)
  const files: File[] = []
  for (const [at, word] of words.entries())
    files.push(
      ...(isLink(word) ? [{ name: `link ${at + 1}`, text: word }] : await readFiles([word], flags.recursive, io)),
    )
  const overrides = await overridesFrom(flags, io)
  const engine = new Engine()
  let exit: number = EXIT.accepted
  let printed = 0
  for (const file of files) {
    try {
      for (const written of await scenariosIn(file)) {
        const scenario = withOverrides(written, overrides)
        if (!(await check(file.name, scenario, engine, flags, io))) exit = Math.max(exit, EXIT.refused)
        if (format) io.out((format === 'yaml' && printed++ > 0 ? '---\n' : '') + dataText(await run(scenario), format))
      }
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error
      io.err(`error: ${file.name}: ${error.message}`)
      exit = EXIT.wrongCall
    }
  }
  return exit
}
