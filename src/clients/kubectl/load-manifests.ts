// Most texts are a few sound objects in the usual style. The full YAML reader, and kubectl's words for all that can be
// wrong with a file, load with the first text that is anything else.
import type { Step } from '../../scenario/scenario.ts'
import { isObject, type Json } from '../../values/json.ts'
import { Budget } from '../../yaml/limits.ts'
import { contentLine, cutAtSeparators } from '../../yaml/parts.ts'
import { recallUsual } from '../../yaml/remembered.ts'
import type { Entry, Manifest } from './manifests.ts'
import { metadataMisfit } from './metadata-check.ts'

/** A longer text is likely to need the full reader somewhere, and would then be read twice. It is within all our limits. */
const LONGEST = 50_000

/** One object, in which kubectl finds nothing to complain of, whatever the verb and its flags. */
function isSound(value: Json | undefined): value is Manifest {
  if (!isObject(value) || 'items' in value) return false
  const { apiVersion, kind } = value
  if (typeof apiVersion !== 'string' || apiVersion.split('/').length > 2) return false
  return typeof kind === 'string' && kind !== '' && kind !== 'List' && !metadataMisfit(value, false)
}

/** What `readManifests` gives, or nothing where that must decide. */
export function usualManifests(text: string): Entry[] | undefined {
  if (text.length > LONGEST || !text.isWellFormed()) return undefined
  const budget = new Budget()
  const entries: Entry[] = []
  for (const { part, badSeparator } of cutAtSeparators({ text, firstLine: 1 })) {
    const manifest = badSeparator ? undefined : recallUsual(part, budget)
    if (!isSound(manifest)) return undefined
    entries.push({ source: { document: entries.length, line: contentLine(part), path: [] }, manifest })
  }
  return entries
}

let readAny: ((step: Step) => Entry[]) | undefined

/** `readManifests`, with no more code than the texts so far have needed. */
export async function loadManifests(step: Step): Promise<Entry[]> {
  const usual = readAny ? undefined : usualManifests(step.submitted)
  if (usual) return usual
  readAny ??= (await import('./manifests.ts')).readManifests
  return readAny(step)
}
