// Texts and scenarios as files.
import yaml from 'js-yaml'
import { isObject } from '../values/json.ts'
import { guessExistingVerb } from '../explain/existing.ts'
import { ScenarioError } from '../releases/offered.ts'
import { checkScenario } from '../scenario/check.ts'
import type { Scenario } from '../scenario/scenario.ts'
import { decodeText } from '../yaml/decode-text.ts'
import { readDocuments, readYaml } from '../yaml/documents.ts'
import { joinDocuments } from './documents.ts'

/** Whether a text came from `kubectl get`; nothing while it doesn't parse. */
export const isLive = (text: string): boolean | undefined =>
  readDocuments(text).some((document) => 'problem' in document) ? undefined : guessExistingVerb(text) === 'store'

/** A scenario if the one file is that, or else all the files as one text. */
export function readFiles(contents: Uint8Array[], mustBeScenario: boolean): Scenario | string {
  const texts = contents.map(decodeText)
  if (texts.some((text) => text.includes('\0'))) throw new ScenarioError("It isn't text.")
  if (texts.length !== 1) return joinDocuments(texts)
  const read = readYaml(texts[0]!)
  if ('value' in read && isObject(read.value) && read.value.steps && !read.value.kind) return checkScenario(read.value)
  if (!mustBeScenario) return texts[0]!
  throw new ScenarioError(
    'problem' in read
      ? read.problem.message
      : "It has no steps, so it isn't a scenario. To open a manifest, use the folder button above an editor.",
  )
}

/** The long values come last, where they don't hide the short ones. */
export function printScenario({ title, steps, ...settings }: Scenario): string {
  const ordered = steps.map(({ note, submitted, ...options }) => ({ ...options, note, submitted }))
  return yaml.dump({ title, ...settings, steps: ordered }, { lineWidth: -1, noRefs: true, skipInvalid: true })
}
