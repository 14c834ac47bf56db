// Holds the engine's outcomes against a recording.
import { own, type Json } from '../../../src/values/json.ts'
import { run, type Outcome } from '../../../src/index.ts'
import type { RecordedCase } from './case-files.ts'
import { escapeRegExp, normalize, UID } from './normalize.ts'

/** In a recording, stands for any text. */
export const ANY = '«…»'

export interface Verdict {
  /** Every place where the engine departs from the server, a line each. */
  differences: string[]
  /** It accepted what the server refused, or the reverse. */
  isWrong: boolean
  hasCaveat: boolean
}

function differences(expected: Json | undefined, actual: Json | undefined, at: string): string[] {
  if (
    expected &&
    actual &&
    typeof expected === 'object' &&
    typeof actual === 'object' &&
    Array.isArray(expected) === Array.isArray(actual)
  ) {
    const [left, right] = [expected, actual] as [Record<string, Json>, Record<string, Json>]
    return [...new Set([...Object.keys(left), ...Object.keys(right)])].flatMap((key) =>
      differences(own(left, key), own(right, key), Array.isArray(expected) ? `${at}[${key}]` : `${at}.${key}`),
    )
  }
  const isOpen = typeof expected === 'string' && typeof actual === 'string' && expected.includes(ANY)
  if (isOpen ? new RegExp(`^${expected.split(ANY).map(escapeRegExp).join('[^]*')}$`).test(actual) : expected === actual)
    return []
  const show = (value: Json | undefined): string =>
    value === undefined ? 'nothing' : JSON.stringify(value).slice(0, 400)
  return [`${at}: the server has ${show(expected)}, the engine ${show(actual)}`]
}

const isAccepted = (outcome: { code: number } | undefined): boolean =>
  outcome !== undefined && outcome.code >= 200 && outcome.code < 300
// A LimitRange with no name is given a UID for one.
const lastLine = (text = ''): string =>
  text.trimEnd().split('\n').at(-1)!.replace(' (no change)', '').replace(UID, '<uid>')

function clientDifferences({ scenario, expected, terminal }: RecordedCase, outcomes: Outcome[]): string[] {
  const isNamed = !scenario.steps.some(({ submitted }) => submitted.includes('generateName'))
  return expected.flatMap((outcome, step) => {
    if (outcome.code === 0 && !outcomes[step]?.problem?.message) return [`step[${step}].problem: none is given`]
    const [real, ours] = [lastLine(terminal[step]), lastLine(outcomes[step]?.terminal)]
    return isAccepted(outcome) && isNamed && real && real !== ours
      ? [`step[${step}].terminal: kubectl ends with "${real}", the engine "${ours}"`]
      : []
  })
}

/** The engine is given the scenario alone. */
export async function judge(recorded: RecordedCase): Promise<Verdict> {
  const { scenario, expected } = recorded
  const { outcomes } = await run(structuredClone(scenario))
  return {
    differences: [
      ...differences(expected, normalize(scenario, outcomes), 'step'),
      ...clientDifferences(recorded, outcomes),
    ],
    isWrong: expected.some((outcome, step) => isAccepted(outcome) !== isAccepted(outcomes[step])),
    hasCaveat: outcomes.some(({ caveats }) => caveats.length > 0),
  }
}
