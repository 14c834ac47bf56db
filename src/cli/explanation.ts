// `--explain`: what the page shows beside a result, as lines.
import type { Path, Scenario } from '../index.ts'
import {
  jsonText,
  loadExplaining,
  locate,
  pathText,
  valueAt,
  type Engine,
  type Json,
  type Write,
} from '../workbench/cli-entry.ts'
import { hasPlace, placeText, type Sourced } from './report.ts'
import { isSecret, MASK } from './secrets.ts'

const LONGEST_VALUE = 60

export interface ExplanationOptions {
  /** Messages that were printed already. */
  said?: string[]
  showsSecrets?: boolean
}

function brief(value: Json | undefined): string {
  const text = jsonText(value)
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text
}

/** Leaves out what the server sets on every object. */
async function changeLines(write: Write, showsSecrets: boolean): Promise<string[]> {
  const { effectOf, marksOf, droppedOf } = await loadExplaining()
  const effect = effectOf(write)
  if (!effect) return []
  const setting = (path: Path, value: Json | undefined): string => {
    const isHidden = !showsSecrets && isSecret(write.current) && path[0] !== 'type'
    return `${pathText(path)} = ${isHidden ? MASK : brief(value)}`
  }
  // A command is meant to leave the rest of an object alone.
  const marks = marksOf(write)
    .filter(({ origin }) => origin !== 'kept' || write.verb !== 'kubectl')
    .filter(({ origin, path }) => !(path[0] === 'metadata' && (origin === 'server' || origin === 'kubectl')))
  return [
    [effect.summary, effect.pods?.reason].filter(Boolean).join(' '),
    ...marks.map(({ origin, path, reason }) => `${origin} ${setting(path, valueAt(write.current, path))}: ${reason}`),
    ...(await droppedOf(write)).map(({ fate, path, value, reason }) => `${fate} ${setting(path, value)}: ${reason}`),
  ]
}

export async function explanation(
  engine: Engine,
  scenario: Scenario,
  write: Write,
  sourced: Sourced,
  { said = [], showsSecrets = false }: ExplanationOptions,
): Promise<string[]> {
  const { hintsFor } = await loadExplaining()
  const { source } = write
  const hints = (await hintsFor(engine, scenario, write)).filter(({ message }) => !said.includes(message))
  const hintLines = hints.map(({ message, path, action }) => {
    const hint = `hint: ${message}${action ? ` (${action.label}.)` : ''}`
    if (!hasPlace(write)) return hint
    const found = path && locate(sourced.step.submitted, source.document, [...source.path, ...path])
    return `${placeText(sourced, (found?.key ?? found?.value)?.start ?? source)}: ${hint}`
  })
  const changes = write.readOnly === 'read' ? [] : await changeLines(write, showsSecrets)
  return [...changes.map((line) => `  ${line}`), ...hintLines]
}
