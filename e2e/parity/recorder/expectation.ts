// What a recording keeps of the real server's outcomes.
import type { Scenario } from '../../../src/index.ts'
import type { Json } from '../../../src/values/json.ts'
import type { RecordedCase } from '../judge/case-files.ts'
import { ANY, mapLeaves, normalize, refusalFrames, type Answered } from '../judge/normalize.ts'

function endOfComposite(text: string, start: number): number {
  let depth = 0
  for (const { 0: token, index } of text.slice(start).matchAll(/"(?:\\.|[^"\\])*"|[{}[\]()]|: /g)) {
    if (token === ': ' && depth === 0) return start + index
    if ('{[('.includes(token)) depth++
    if ('}])'.includes(token)) depth--
  }
  return text.length
}

function withoutDumpedValue(message: string): string {
  const label = /(Invalid|Duplicate|Unsupported) value: (?=[\w.[\]*(&]*[{[(])/.exec(message)
  if (!label) return message
  const start = label.index + label[0].length
  const end = endOfComposite(message, start)
  const isDump = end - start > 120 || /0x|"[A-Z]\w*":|\w\.[A-Z]\w*\{\w/.test(message.slice(start, end))
  return isDump ? message.slice(0, start) + ANY + message.slice(end) : message
}

/** Dumps of Go structs and of whole objects are no part of the comparison: any text may stand there. */
const withoutDumps = (message: string): string =>
  withoutDumpedValue(message)
    .replace(/\n(@@ -|[ \u00a0]+&?\w+\.\w+\{)[^]*/, ANY)
    .replace(/(pod updates may not change[^\n]*|is immutable after creation[^\n]*)\n[^]*/, `$1${ANY}`)
    .replace(/(Syntax error|error parsing regexp): [^]*/, `$1${ANY}`)
    .replace(/, got &.*/g, `, got ${ANY}`)
    .replace(/selfType\d+/g, ANY)
    .replace(/Invalid value: "(\{|map\[)[^]{80,}?[}\]]": /, `Invalid value: ${ANY}: `)

const withoutMessageDumps = (value: Json): Json =>
  mapLeaves(value, (leaf, key) => (key === 'message' && typeof leaf === 'string' ? withoutDumps(leaf) : leaf))

/** Nothing where the server refused no step. */
export function expectedRefusals(scenario: Scenario, outcomes: Answered[]): RecordedCase['refusals'] {
  return outcomes.some(({ status }) => status) ? refusalFrames(scenario, outcomes).map(withoutMessageDumps) : undefined
}

export function expectation(scenario: Scenario, outcomes: Answered[]): RecordedCase['expected'] {
  return normalize(scenario, outcomes).map((outcome) => ({
    ...outcome,
    code: outcome.code as number,
    ...(outcome.status !== undefined && {
      status: withoutMessageDumps(outcome.status),
    }),
  }))
}
