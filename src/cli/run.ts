// Plays scenarios from files and links, and checks what they state.
import { fromLink, run, type Scenario, type Step } from '../index.ts'
import {
  checkScenario,
  CheckingEngine,
  type Engine,
  loadAssertions,
  readDocuments,
  ScenarioError,
  unknownKeys,
  type Expectation,
  type Write,
} from '../workbench/cli-entry.ts'
import { defineCommand } from './command.ts'
import { readFiles, type File } from './files.ts'
import { choice, CLUSTER_FLAGS, flagsNamed, type Flags } from './flags.ts'
import { CallError, EXIT, onOneLine, printData, type Io } from './io.ts'
import { DATA_FORMATS, dataText } from './output.ts'
import { linkTo, stepOf } from './plan.ts'
import { reportClusterTroubles, reportMishaps } from './report.ts'
import { overridesFrom, withOverrides } from './settings.ts'

const isLink = (text: string): boolean => /^(?:(?:https?|file):\/\/\S*|\S*#v\d+(?:\/|%2F)\S*)$/i.test(text.trim())

/** A file may hold a link, or several scenarios. */
async function scenariosIn(file: File, io: Io): Promise<Scenario[]> {
  if (isLink(file.text)) return [await fromLink(file.text)]
  try {
    const documents = readDocuments(file.text)
    if (documents.length === 0) throw new ScenarioError('It holds no scenario.')
    return documents.map((document) => {
      if ('problem' in document) throw new ScenarioError(`line ${document.problem.line}: ${document.problem.message}`)
      return checkScenario(document.value)
    })
  } catch (error) {
    // As `store`, since there is no verb for the text to disagree with.
    reportMishaps(stepOf(file, { verb: 'store' }), io)
    throw error
  }
}

/** An exercise is checked with its solution in place. */
const solved = (scenario: Scenario): Scenario => ({
  ...scenario,
  steps: scenario.steps.map((step) => ({ ...step, ...step.task?.solution })),
})

/** A step of several objects is refused if one is, with the first such code. */
function meets(writes: Write[], expected: Expectation): boolean {
  const refused = writes.find(({ accepted }) => !accepted)
  if (typeof expected === 'string') return (expected === 'refused') === (refused !== undefined)
  return refused ? refused.code === expected : writes.every(({ code }) => code === expected)
}

/** A line for each assertion that doesn't hold. */
async function failedAssertions({ assert = [] }: Step, writes: Write[]): Promise<string[]> {
  const last = writes.at(-1)
  if (assert.length === 0 || !last) return []
  const { checkAssertions } = await loadAssertions()
  return checkAssertions(assert, last)
    .filter(({ holds }) => !holds)
    .map(({ expression, problem }) => `assertion failed: ${expression}${problem ? `\n  ${problem}` : ''}`)
}

const indented = (text: string): string => text.replace(/^/gm, '    ')

/** One that states neither a verdict nor an assertion passes if its last step is accepted. */
async function check(name: string, written: Scenario, engine: Engine, flags: Flags, io: Io): Promise<boolean> {
  const scenario = solved(written)
  const playedSteps = await engine.play(scenario)
  await reportClusterTroubles(engine, scenario, io)
  const statesNone = scenario.steps.every(({ expect, assert = [] }) => expect === undefined && assert.length === 0)
  const lines: string[] = []
  let passes = true
  for (const [at, step] of scenario.steps.entries()) {
    const writes = playedSteps[at]?.writes ?? []
    const expected = statesNone && at === playedSteps.length - 1 ? 'accepted' : step.expect
    const isMet = expected === undefined || meets(writes, expected)
    const failures = await failedAssertions(step, writes)
    passes &&= isMet && failures.length === 0
    const codes = [...new Set(writes.map(({ code }) => code))].join(', ')
    const remark = step.expect === undefined ? '' : isMet ? ', as expected' : `, but ${expected} was expected`
    lines.push(
      `  step ${at + 1}, ${step.verb}: ${meets(writes, 'accepted') ? 'accepted' : 'refused'} (${codes})${remark}`,
    )
    const sourced = { step, files: [{ name: `step ${at + 1}`, firstLine: 1 }] }
    for (const write of writes) {
      if (write.terminal) lines.push(indented(write.terminal))
      if (flags.explain) {
        const { explanation } = await import('./explanation.ts')
        lines.push(
          ...(await explanation(engine, scenario, write, sourced, { showsSecrets: flags['show-secrets'] })).map(
            indented,
          ),
        )
      }
      for (const caveat of write.caveats) io.err(onOneLine(`${name}, step ${at + 1}: caveat: ${caveat}`))
    }
    lines.push(...failures.map(indented))
  }
  if (flags.link) lines.push(`  ${await linkTo(written, flags)}`)
  const print = flags.output ? io.err : io.out
  print(
    [onOneLine(`${passes ? 'ok' : 'FAILED'} ${name}${scenario.title ? `: ${scenario.title}` : ''}`), ...lines].join(
      '\n',
    ),
  )
  return passes
}

async function filesOf(words: string[], flags: Flags, io: Io): Promise<File[]> {
  const files: File[][] = []
  for (const [at, word] of words.entries())
    files.push(isLink(word) ? [{ name: `link ${at + 1}`, text: word }] : await readFiles([word], flags.recursive, io))
  return files.flat()
}

export const runScenarios = defineCommand({
  summary: 'Play scenarios, and check the verdicts and assertions that they state',
  usage: ['run (FILE | FOLDER | LINK | -)...', 'run NAME --image IMAGE [flags of kubectl]'],
  flags: {
    ...flagsNamed('recursive'),
    ...CLUSTER_FLAGS,
    ...flagsNamed('output', 'show-secrets', 'explain', 'link', 'page'),
  },
  takesWords: true,
  // Goes on after a faulty scenario, and returns the worst exit code.
  async act(flags, io, words) {
    if (words.length === 0) throw new CallError('must specify a scenario: a file, a folder or a link')
    const format = choice('output', flags.output, DATA_FORMATS)
    const files = await filesOf(words, flags, io)
    const overrides = await overridesFrom(flags, io)
    const engine = new CheckingEngine()
    let exit: number = EXIT.accepted
    let printed = 0
    for (const file of files) {
      try {
        for (const written of await scenariosIn(file, io)) {
          for (const key of unknownKeys(written))
            io.err(onOneLine(`${file.name}: warning: the key ${key} is unknown, and has no effect`))
          const scenario = withOverrides(written, overrides)
          if (!(await check(file.name, scenario, engine, flags, io))) exit = Math.max(exit, EXIT.refused)
          if (!format) continue
          const separator = format === 'yaml' && printed++ > 0 ? '---\n' : ''
          printData(io, separator + dataText(await run(solved(scenario)), format), format)
        }
      } catch (error) {
        if (!(error instanceof ScenarioError)) throw error
        io.err(onOneLine(`error: ${file.name}: ${error.message}`))
        exit = EXIT.wrongCall
      }
    }
    return exit
  },
})
