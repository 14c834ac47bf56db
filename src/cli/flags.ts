// The flags that several commands share. The parser and the help are both made from such tables.
import {
  COMPARISONS,
  DEFAULT_RELEASE,
  FlagError,
  GLOBAL_FLAGS,
  own,
  readFlags,
  VALIDATIONS,
  WRITES,
  type Flag,
  type FlagValues,
} from '../workbench/cli-entry.ts'
import { CallError } from './io.ts'

export const DEFAULT_PORT = 4173

export interface DocumentedFlag extends Flag {
  /** What stands for its value in the help. */
  value?: string
  help: string
}
export type FlagTable = Record<string, DocumentedFlag>

export const toggle = (help: string) => ({ type: 'boolean', help }) as const
export const one = (value: string, help: string) => ({ type: 'string', value, help }) as const
export const many = (value: string, help: string) => ({ type: 'list', value, help }) as const

export const FLAGS = {
  filename: { ...many('FILE', 'A file, a folder, or - for standard input'), short: 'f' },
  recursive: { ...toggle('Read the folders within a folder too'), short: 'R' },
  existing: many('FILE', 'What the cluster holds: the output of kubectl get, or manifests'),
  'existing-verb': one('VERB', 'How it got there; by default store for a live object, else apply'),
  namespace: { ...one('NAME', 'The namespace of objects that name none'), short: 'n' },
  as: one('USER', 'The user to act as'),
  'as-group': many('GROUP', 'A group of that user'),
  'server-side': toggle('Apply on the server'),
  'force-conflicts': toggle('Take over fields that other managers own'),
  'field-manager': one('NAME', 'The manager that the write is recorded under'),
  subresource: one('NAME', 'status, scale, resize or ephemeralcontainers'),
  validate: one('MODE', `What an unknown field does: ${VALIDATIONS.join(', ')}`),
  verb: one('VERB', 'Who applies: helm, helm3 or raw-apply in place of kubectl'),
  'helm-release': one('NAME', "The name of Helm's release"),
  prune: toggle('Delete the existing objects that were applied, and that the files lack'),
  'prune-allowlist': many('GROUP/VERSION/KIND', "With --prune: the kinds to delete, in place of kubectl's usual ones"),
  all: toggle('With --prune: whatever their labels, which is the default'),
  selector: { ...one('SELECTOR', 'Only the objects with these labels'), short: 'l' },
  'dry-run': { ...one('client|server', 'As kubectl would try it out'), bare: 'unchanged' },
  'save-config': toggle('Write the last-applied annotation'),
  force: toggle('Delete at once; for a write, delete the object and create it anew'),
  cascade: { ...one('HOW', 'background (the default), foreground or orphan'), bare: 'background' },
  'grace-period': { type: 'integer', value: 'SECONDS', help: 'How long a deleted Pod is given' },
  now: toggle('A grace period of one second'),
  'ignore-not-found': toggle("An object that isn't there is no error"),
  wait: toggle('Whether kubectl would wait for the object to go; nothing waits here'),
  timeout: { type: 'duration', value: 'TIME', help: 'How long it would wait' },
  type: one('TYPE', 'strategic (the default), merge or json'),
  patch: { ...one('TEXT', 'The patch, as JSON or YAML'), short: 'p' },
  'patch-file': one('FILE', 'A file that holds the patch'),
  kubernetes: one('RELEASE', `The server's release; ${DEFAULT_RELEASE} unless a scenario names one`),
  'feature-gates': many('A=true,B=false', "The server's feature gates"),
  'runtime-config': many('GROUP/VERSION[=false]', 'APIs to switch on or off'),
  cluster: many('FILE', 'What the cluster holds besides: CRDs, namespaces, policies, quotas'),
  'unknown-kinds': one('HOW', 'refuse (the default) a custom kind that has no CRD, or assume it'),
  'service-cidrs': one('RANGE[,RANGE]', 'The ranges that clusterIPs come from'),
  'node-port-range': one('LOW-HIGH', 'The range that nodePorts come from'),
  output: { ...one('FORMAT', 'yaml or json; for a write also diff, name, kyaml or jsonpath=TEMPLATE'), short: 'o' },
  'show-managed-fields': toggle('Keep managedFields in the output'),
  'show-secrets': toggle("Keep a Secret's values in a diff and an explanation"),
  explain: toggle('Say why: hints, and the reason for each field that the server set'),
  link: toggle('Print a link that opens this in the page'),
  page: one('URL', `Where the page is, for --link; http://127.0.0.1:${DEFAULT_PORT}/ by default`),
  compare: one('HOW', `What the controller compares: ${COMPARISONS.join(', ')}; whole by default`),
  write: one('HOW', `How it writes: ${WRITES.join(', ')}; update by default`),
  'trust-live': many('PATH', 'A field for which it takes the live value'),
  'match-by': many('PATH=KEY', 'A list whose items it finds by one field'),
  autoscaler: one('REPLICAS', 'Add an autoscaler that wants this many replicas'),
  rival: one('FILE', 'Add a second controller that wants this manifest'),
  port: one('NUMBER', `${DEFAULT_PORT} by default, or any free port if that is taken`),
  help: { ...toggle('Show this help'), short: 'h' },
} as const satisfies FlagTable

export type FlagName = keyof typeof FLAGS
export type Flags = FlagValues<typeof FLAGS>

export const flagsNamed = <Name extends FlagName>(...names: Name[]): Pick<typeof FLAGS, Name> =>
  Object.fromEntries(names.map((name) => [name, FLAGS[name]])) as Pick<typeof FLAGS, Name>

/** Those that say what the server is, and what it holds. */
export const CLUSTER_FLAGS = flagsNamed(
  'kubernetes',
  'feature-gates',
  'runtime-config',
  'cluster',
  'unknown-kinds',
  'service-cidrs',
  'node-port-range',
)

export const INPUT_FLAGS = flagsNamed(
  'filename',
  'recursive',
  'existing',
  'existing-verb',
  'namespace',
  'as',
  'as-group',
)
export const OUTPUT_FLAGS = flagsNamed('output', 'show-managed-fields', 'show-secrets', 'explain', 'link', 'page')

export const flagUsage = (name: string, { short, value, bare }: DocumentedFlag): string =>
  `${short ? `-${short},` : '   '} --${name}${!value ? '' : bare ? `[=${value}]` : ` ${value}`}`

const looksLikeFlag = (word: string): boolean => /^--?[a-z]/i.test(word)

/** kubectl takes `--validate` alone for true. Here its value may also follow as a word. */
const withValidateValue = (word: string, next = '-'): string =>
  word === '--validate' && next.startsWith('-') ? '--validate=true' : word

const KUSTOMIZE = 'pipe the output in: kubectl kustomize DIR | kube-whatif apply -f -'
const NO_CLUSTER =
  'no cluster is contacted. Save its objects with "kubectl get -o yaml", and pass that file with --existing'
const INSTEAD: Record<string, string> = {
  k: KUSTOMIZE,
  kustomize: KUSTOMIZE,
  s: NO_CLUSTER,
  ...Object.fromEntries(['context', 'kubeconfig', 'server', 'user', 'token'].map((name) => [name, NO_CLUSTER])),
  overwrite: 'an apply always overwrites, as it does by default',
}

/** What to do in place of a flag that kubectl has, and we don't. */
export function adviceOn(word: string): string | undefined {
  const [spelling = '', long, short] = /^--([^=]+)|^-([^-])/.exec(word) ?? []
  const name = long ?? short ?? ''
  const advice =
    own(INSTEAD, name) ??
    (own<Flag & { unmodelled?: string }>(GLOBAL_FLAGS, name)?.unmodelled === undefined ? undefined : 'leave it out')
  return advice && `${spelling} isn't modelled: ${advice}`
}

/** Unlike kubectl, it never takes a flag for the value of the one before. */
export function parseFlags<Table extends FlagTable>(
  given: string[],
  table: Table,
): { flags: FlagValues<Table>; words: string[] } {
  const words = given.map((word, at) => withValidateValue(word, given[at + 1]))
  try {
    const { flags, uses, args } = readFlags(words, table)
    const swallowing = uses.find((use) => use.words.length > 1 && looksLikeFlag(use.text))
    if (swallowing) throw new CallError(`flag needs an argument: ${words[swallowing.words[0] ?? 0]}`)
    return { flags, words: args }
  } catch (error) {
    if (!(error instanceof FlagError)) throw error
    const instead = error.message.startsWith('unknown') && adviceOn(words[error.word] ?? '')
    throw new CallError(instead || error.message.replace(/(?<=argument: )'.' in /, ''))
  }
}

export function choice<T extends string>(
  name: string,
  value: string | undefined,
  options: readonly T[],
): T | undefined {
  const chosen = options.find((option) => option === value)
  if (value === undefined || chosen !== undefined) return chosen
  throw new CallError(`--${name} must be one of ${options.join(', ')}, not ${JSON.stringify(value)}`)
}

export function wholeNumber(name: string, value: string, most: number): number {
  if (/^\d+$/.test(value) && Number(value) <= most) return Number(value)
  throw new CallError(`--${name} must be a whole number from 0 to ${most}, not ${JSON.stringify(value)}`)
}
