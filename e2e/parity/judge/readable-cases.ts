// Cases as YAML that reads from the top down: a document a case, and under each step what the real server answered.
import yaml from 'js-yaml'
import type { Scenario, Step } from '../../../src/index.ts'
import { isObject, type Json } from '../../../src/values/json.ts'
import type { Case, RecordedCase } from './case-files.ts'

type Answer = RecordedCase['expected'][number] & { terminal?: string; refusal?: Json }

interface ReadableCase extends Omit<Scenario, 'steps'> {
  id: string
  about?: string
  /** A step that was written but not yet recorded has no answer. */
  steps: (Step & { answer?: Answer })[]
}

const HEADER = "# Each `answer` is the real server's. `npm run parity -- rerecord FILE` writes it; never edit one.\n"
const NOT_RECORDED: Answer = { code: -1 }

function fromReadable({ id, about, steps, ...settings }: ReadableCase): RecordedCase {
  const answers = steps.map(({ answer = NOT_RECORDED }) => answer)
  const refusals = answers.map(({ refusal = null }) => refusal)
  return {
    id,
    ...(about && { about }),
    scenario: { ...settings, steps: steps.map(({ answer: _answer, ...step }) => step) },
    expected: answers.map(({ terminal: _terminal, refusal: _refusal, ...outcome }) => ({ warnings: [], ...outcome })),
    ...(refusals.some(Boolean) && { refusals }),
    terminal: answers.map(({ terminal = '' }) => terminal),
  }
}

function toReadable({ id, about, scenario, expected, refusals, terminal }: Case & Partial<RecordedCase>): object {
  const steps = scenario.steps.map((step, index) => {
    const { code, warnings, ...outcome } = expected?.[index] ?? NOT_RECORDED
    const answer = {
      terminal: terminal?.[index] || undefined,
      code,
      warnings: Array.isArray(warnings) && warnings.length > 0 ? warnings : undefined,
      ...outcome,
      refusal: refusals?.[index] ?? undefined,
    }
    return code === NOT_RECORDED.code ? step : { ...step, answer }
  })
  return { id, about, ...scenario, steps }
}

export const parseReadableCases = (text: string): RecordedCase[] =>
  (yaml.loadAll(text, null, { schema: yaml.CORE_SCHEMA }).filter(isObject) as object[] as ReadableCase[]).map(
    fromReadable,
  )

/** An answer's parts take a line each, which keeps the written steps in view. */
export const printReadableCases = (cases: Case[]): string =>
  HEADER + cases.map((item) => yaml.dump(toReadable(item), { flowLevel: 5, lineWidth: -1, noRefs: true })).join('---\n')

export const isRecorded = ({ expected }: RecordedCase): boolean =>
  expected.every(({ code }) => code !== NOT_RECORDED.code)
