// Texts and scenarios as files.
import yaml from 'js-yaml'
import { guessExistingVerb } from '../explain/existing.ts'
import { ScenarioError } from '../releases/offered.ts'
import { checkScenario } from '../scenario/check.ts'
import type { Scenario } from '../scenario/scenario.ts'
import { isObject } from '../values/json.ts'
import { decodeText, isMisread } from '../yaml/decode-text.ts'
import { readDocuments, readYaml } from '../yaml/documents.ts'
import { joinDocuments } from './documents.ts'

export interface GivenFile {
  /** Its name, or its path from the folder that was dropped. */
  path: string
  bytes: Uint8Array
  /** It wasn't picked itself, so it is skipped unless it holds a manifest. */
  isInFolder: boolean
}

export interface OpenedText {
  text: string
  /** The paths of a folder's files that hold no manifest. */
  skipped: string[]
  /** Present if a file isn't UTF-8: its path, and the text with such files read as Windows-1252. */
  misread?: { path: string; asWindows1252: string }
}

const NAMES_ITS_KIND = /(?:^|[{,])\s{0,9}"?kind"?\s{0,9}:/m
const KUSTOMIZATION = /(?:^|\/)kustomization\.ya?ml$/i
const CHART_FILE = /(?:^|\/)(?:Chart|values[\w.-]*)\.(?:ya?ml|json)$/

/** Whether a text came from `kubectl get`; nothing while it doesn't parse. */
export const isLive = (text: string): boolean | undefined =>
  readDocuments(text).some((document) => 'problem' in document) ? undefined : guessExistingVerb(text) === 'store'

function holdsManifest({ path, bytes }: GivenFile): boolean {
  const text = decodeText(bytes)
  if (KUSTOMIZATION.test(path) || !NAMES_ITS_KIND.test(text)) return false
  return !CHART_FILE.test(path) || /^apiVersion:/m.test(text)
}

/** Several files become one text, in which a comment names each, as in the output of `helm template`. */
function joinFiles(files: GivenFile[], decode: (bytes: Uint8Array) => string): string {
  const [only, second] = files
  if (only && !second) return decode(only.bytes)
  const sourced = ({ path, bytes }: GivenFile): string =>
    `# Source: ${path.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ')}\n${decode(bytes).replace(/^---[ \t]*\r?\n/, '')}`
  return joinDocuments(files.map(sourced))
}

function textOf(given: GivenFile[]): OpenedText {
  const files = given.filter((file) => !file.isInFolder || holdsManifest(file))
  if (files.length === 0) throw new ScenarioError('It holds no manifest in a .yaml, .yml or .json file.')
  const text = joinFiles(files, decodeText)
  if (text.includes('\0')) throw new ScenarioError("It isn't text.")
  const skipped = given.filter((file) => !files.includes(file)).map(({ path }) => path)
  const misread = files.find(({ bytes }) => isMisread(bytes))
  if (!misread) return { text, skipped }
  const asWindows1252 = joinFiles(files, (bytes) =>
    isMisread(bytes) ? new TextDecoder('windows-1252').decode(bytes) : decodeText(bytes),
  )
  return { text, skipped, misread: { path: misread.path, asWindows1252 } }
}

/** A scenario if the one file is that, or else all the files as one text. */
export function readFiles(files: GivenFile[], mustBeScenario: boolean): { scenario: Scenario } | OpenedText {
  const opened = textOf(files)
  if (files.length > 1) return opened
  const read = readYaml(opened.text)
  if ('value' in read && isObject(read.value) && read.value.steps && !read.value.kind)
    return { scenario: checkScenario(read.value) }
  if (!mustBeScenario) return opened
  throw new ScenarioError(
    'problem' in read
      ? read.problem.message
      : "It has no steps, so it isn't a scenario. To open a manifest, use the folder button above an editor.",
  )
}

/** The long values come last, where they don't hide the short ones. */
export function printScenario({ title, steps, cluster, ...settings }: Scenario): string {
  const ordered = steps.map(({ note, submitted, ...options }) => ({ ...options, note, submitted }))
  return yaml.dump({ title, ...settings, steps: ordered, cluster }, { lineWidth: -1, noRefs: true, skipInvalid: true })
}
