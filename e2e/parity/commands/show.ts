import { parseArgs } from 'node:util'
import { toLink } from '../../../src/index.ts'
import type { RecordedCase } from '../judge/case-files.ts'
import { selectCases, type Command } from './options.ts'

const help = `show FILE_OR_FOLDER [ID_PATTERN] [options]
  Prints recorded cases with the real server's answers.
  --full               with each submitted text and each whole outcome
  --link               with the link that opens it in the page, and that \`record\` takes`

const OPTIONS = { full: { type: 'boolean', default: false }, link: { type: 'boolean' } } as const

const indented = (text: string): string => text.trimEnd().replace(/^/gm, '      ')

export function caseText({ id, about, scenario, expected, terminal }: RecordedCase, isFull: boolean): string {
  const { steps, ...settings } = scenario
  const lines = steps.flatMap(({ verb, submitted, ...options }, at) => {
    const outcome = expected[at]!
    const said = terminal[at] || JSON.stringify(outcome.status)
    const details = (isFull ? [submitted, terminal[at], JSON.stringify(outcome)] : [said]).filter((text) => text)
    const shownOptions = Object.keys(options).length > 0 ? ` ${JSON.stringify(options)}` : ''
    return [`  ${at}. ${verb}${shownOptions} -> ${outcome.code}`, ...details.map((text) => indented(text!))]
  })
  return [`${id} ${JSON.stringify(settings)}`, ...(about ? [`  ${about}`] : []), ...lines].join('\n')
}

async function run(args: string[]): Promise<boolean> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  for (const recorded of selectCases(positionals.slice(0, 1), positionals[1])) {
    console.log(caseText(recorded, values.full))
    if (values.link) console.log(`  ${await toLink(recorded.scenario)}`)
  }
  return true
}

export const show: Command = { help, run }
