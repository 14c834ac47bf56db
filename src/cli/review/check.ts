// What `review` and `upgrade` share: their flags, their files, and how they end.
import { stat } from 'node:fs/promises'
import type { Verb } from '../../index.ts'
import type { FlagValues } from '../../workbench/cli-entry.ts'
import {
  APPLYING_VERBS,
  takesOption,
  type CheckOptions,
  type SourceFile,
  type StepOption,
} from '../../workbench/review-entry.ts'
import { pathsIn, readFile } from '../files.ts'
import { choice, CLUSTER_FLAGS, flagsNamed, many, one, type FlagTable } from '../flags.ts'
import { CallError, EXIT, type Io } from '../io.ts'
import { dataText } from '../output.ts'
import { overridesFrom } from '../settings.ts'
import { asGithub } from './github.ts'
import { asMarkdown } from './markdown.ts'
import type { Report } from './report.ts'
import { asText } from './text.ts'

const FORMATS = ['text', 'markdown', 'json', 'github'] as const
const PRINTERS = { text: asText, markdown: asMarkdown, github: asGithub }
const FAULTS = ['removal', 'warning', 'caveat'] as const
export type Fault = (typeof FAULTS)[number]

/** Progress shows only once the work has taken this long, and then no more often than that. */
const PROGRESS = { firstAfter: 700, thenEvery: 100 }

const { kubernetes: _kubernetes, ...SERVER_FLAGS } = CLUSTER_FLAGS

export const CHECK_FLAGS = {
  ...flagsNamed('namespace', 'field-manager', 'force-conflicts', 'as', 'as-group'),
  'helm-release': one('NAME', 'The name of the Helm release; release by default'),
  ...SERVER_FLAGS,
  'unknown-kinds': one('HOW', 'assume (the default) a custom kind that has no CRD, or refuse it'),
  'fail-on': many('WHAT', `Exit with 1 on these too: ${FAULTS.join(', ')}`),
  output: { ...one('FORMAT', `${FORMATS.join(', ')}; text by default`), short: 'o' },
} as const satisfies FlagTable

export const verbFlag = (fallback: Verb) =>
  one('VERB', `Who writes: ${APPLYING_VERBS.join(', ')}; ${fallback} by default`)

type CheckFlags = FlagValues<typeof CHECK_FLAGS> & { verb?: string; kubernetes?: string }

const FLAGS_OF_OPTIONS: [StepOption, keyof CheckFlags][] = [
  ['fieldManager', 'field-manager'],
  ['force', 'force-conflicts'],
  ['helmRelease', 'helm-release'],
]

function progressOn({ progress }: Io): CheckOptions['onProgress'] {
  if (!progress) return undefined
  let due = performance.now() + PROGRESS.firstAfter
  return (text) => {
    if (performance.now() < due) return
    due = performance.now() + PROGRESS.thenEvery
    progress(text.slice(0, 78))
  }
}

export interface Check {
  options: CheckOptions
  /** Prints the result, and returns the exit code. `found` says what it holds. */
  finish(result: object, report: Report, found: Record<Fault | 'refusal', boolean>): number
}

/** Throws for a wrong flag, before any work is done. */
export async function checkFrom(flags: CheckFlags, defaultVerb: Verb, io: Io): Promise<Check> {
  const verb = choice('verb', flags.verb, APPLYING_VERBS) ?? defaultVerb
  const format = choice('output', flags.output, FORMATS) ?? 'text'
  const failOn = (flags['fail-on'] ?? [])
    .flatMap((list) => list.split(','))
    .map((fault) => choice('fail-on', fault.trim(), FAULTS))
  for (const [option, flag] of FLAGS_OF_OPTIONS)
    if (flags[flag] && !takesOption(verb, option)) throw new CallError(`--${flag} doesn't go with --verb ${verb}`)
  const options = {
    ...(await overridesFrom({ ...flags, recursive: true }, io)),
    verb,
    namespace: flags.namespace,
    fieldManager: flags['field-manager'],
    force: flags['force-conflicts'],
    helmRelease: flags['helm-release'],
    as: flags.as,
    asGroups: flags['as-group'],
    onProgress: progressOn(io),
  }
  return {
    options,
    finish(result, report, found) {
      io.progress?.('')
      io.out(format === 'json' ? dataText(result, 'json') : PRINTERS[format](report))
      return found.refusal || failOn.some((fault) => fault && found[fault]) ? EXIT.refused : EXIT.accepted
    },
  }
}

/** A folder may be empty here: a change can add the first manifest, or remove the last. */
async function filePaths(path: string, recursive: boolean): Promise<string[] | undefined> {
  const isFolder = path !== '-' && (await stat(path).catch(() => undefined))?.isDirectory()
  return isFolder ? pathsIn(path, recursive) : undefined
}

/** With `onFault`, a file of a folder that can't be opened is passed to it, and the others are read. */
export async function readSide(
  path: string,
  recursive: boolean,
  io: Io,
  onFault?: (file: string, message: string) => void,
): Promise<SourceFile[]> {
  const paths = await filePaths(path, recursive)
  if (!paths) return [await readFile(path, io)]
  const files: SourceFile[] = []
  for (const file of paths) {
    try {
      files.push(await readFile(file, io))
    } catch (error) {
      if (!onFault || !(error instanceof CallError)) throw error
      onFault(file, error.message)
    }
  }
  return files
}
