import fs from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { fromLink, type Scenario } from '../../../src/index.ts'
import { checkScenario } from '../../../src/scenario/check.ts'
import { readYaml } from '../../../src/yaml/documents.ts'
import { readCases, writeCases } from '../judge/case-files.ts'
import { judge } from '../judge/compare.ts'
import { checkPlayable } from '../player/guard.ts'
import { Player } from '../player/player.ts'
import { recordTwice } from '../recorder/record.ts'
import type { Command } from './options.ts'
import { caseText } from './show.ts'

const help = `record FILE_OR_LINK --id NAME [options]
  Plays a scenario (YAML, JSON or a link) twice on a real server with the real kubectl, and keeps it as a test.
  --id NAME            such as service/headless-node-port
  --into FILE          by default e2e/parity/cases/reported.jsonl
  --replace            record over the case that has this id
  --paced              wait a second between steps, as a person would`

const OPTIONS = {
  id: { type: 'string' },
  into: { type: 'string', default: path.join(import.meta.dirname, '../cases/reported.jsonl') },
  replace: { type: 'boolean' },
  paced: { type: 'boolean' },
} as const

const isLink = (text: string): boolean => /^\S*#v\d+\S*$/.test(text.trim())

async function scenarioFrom(source: string): Promise<Scenario> {
  const text = isLink(source) ? source : fs.readFileSync(source, 'utf8')
  if (isLink(text)) return fromLink(text.trim())
  const read = readYaml(text)
  if ('problem' in read) throw new Error(`${source}:${read.problem.line}: ${read.problem.message}`)
  return checkScenario(read.value)
}

async function run(args: string[]): Promise<boolean> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  const { id, into, replace, paced } = values
  if (positionals.length !== 1 || !id) throw new Error('Name one scenario, and give it an --id.')
  const { title: about, view: _view, loop: _loop, ...scenario } = await scenarioFrom(positionals[0]!)
  checkPlayable(scenario)
  const cases = fs.existsSync(into) ? readCases(into) : []
  const at = cases.findIndex((item) => item.id === id)
  if (at >= 0 && !replace) throw new Error(`${into} has ${id} already. Choose another --id, or add --replace.`)
  const recorded = await Player.on(scenario, { paced }, (player) => recordTwice(player, { id, about, scenario }))
  writeCases(into, at >= 0 ? cases.with(at, recorded) : [...cases, recorded])
  const { differences } = await judge(recorded)
  console.log(`${caseText(recorded, false)}\nKept in ${into}.`)
  console.log(
    differences.length > 0 ? ['The engine differs:', ...differences].join('\n  ') : 'The engine says the same.',
  )
  return differences.length === 0
}

export const record: Command = { help, run }
