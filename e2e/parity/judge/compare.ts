// Holds the engine's outcomes against a recording.
import { own, type Json } from '../../../src/values/json.ts'
import { run, type Outcome } from '../../../src/index.ts'
import type { RecordedCase } from './case-files.ts'
import { ANY, escapeRegExp, normalize, refusalFrames } from './normalize.ts'
import { isAccepted, terminalDifferences } from './terminal.ts'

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

export function verdictOn(recorded: RecordedCase, outcomes: Outcome[]): Verdict {
  const { scenario, expected, refusals } = recorded
  return {
    differences: [
      ...differences(expected, normalize(scenario, outcomes), 'step'),
      ...(refusals ? differences(refusals, refusalFrames(scenario, outcomes), 'refusal') : []),
      ...terminalDifferences(recorded, outcomes),
    ],
    isWrong: expected.some((outcome, step) => isAccepted(outcome) !== isAccepted(outcomes[step])),
    hasCaveat: outcomes.some(({ caveats }) => caveats.length > 0),
  }
}

/** The engine is given the scenario alone. */
export async function judge(recorded: RecordedCase): Promise<Verdict> {
  const { outcomes } = await run(structuredClone(recorded.scenario))
  return verdictOn(recorded, outcomes)
}
