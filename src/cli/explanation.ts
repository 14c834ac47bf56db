// `--explain`: what the page shows beside a result, as lines.
import type { Engine } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { effectOf } from '../explain/effect.ts'
import { hintsFor } from '../explain/hints/index.ts'
import { droppedOf, marksOf } from '../explain/marks.ts'
import { jsonText } from '../values/go-text.ts'
import type { Json } from '../values/json.ts'
import { pathText, valueAt } from '../values/path.ts'
import type { Scenario } from '../scenario/scenario.ts'
import { locate } from '../yaml/locate.ts'
import { placeText, type Sourced } from './report.ts'

const LONGEST_VALUE = 60

function brief(value: Json | undefined): string {
  const text = jsonText(value)
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text
}

/** Leaves out what the server sets on every object. */
function changeLines(write: Write): string[] {
  const effect = effectOf(write)
  if (!effect) return []
  const marks = marksOf(write).filter(
    ({ origin, path }) => !(path[0] === 'metadata' && (origin === 'server' || origin === 'kubectl')),
  )
  return [
    [effect.summary, effect.pods?.reason].filter(Boolean).join(' '),
    ...marks.map(
      ({ origin, path, reason }) => `${origin} ${pathText(path)} = ${brief(valueAt(write.current, path))}: ${reason}`,
    ),
    ...droppedOf(write).map(
      ({ fate, path, value, reason }) => `${fate} ${pathText(path)} = ${brief(value)}: ${reason}`,
    ),
  ]
}

/** `said` are messages that were printed already. */
export async function explanation(
  engine: Engine,
  scenario: Scenario,
  write: Write,
  sourced: Sourced,
  said: string[],
): Promise<string[]> {
  const { source } = write
  const hints = (await hintsFor(engine, scenario, write)).filter(({ message }) => !said.includes(message))
  const hintLines = hints.map(({ message, path, action }) => {
    const found = path && locate(sourced.step.submitted, source.document, [...source.path, ...path])
    const place = placeText(sourced, (found?.key ?? found?.value)?.start ?? source)
    return `${place}: hint: ${message}${action ? ` (${action.label}.)` : ''}`
  })
  return [...changeLines(write).map((line) => `  ${line}`), ...hintLines]
}
