// The flags that several commands have.
import type { KubectlFlag } from './command.ts'

export const BOOLEAN = { type: 'boolean' } as const
export const STRING = { type: 'string' } as const
export const INTEGER = { type: 'integer' } as const
export const DURATION = { type: 'duration' } as const
export const LIST = { type: 'list' } as const
export const COMMA_LIST = { type: 'commaList' } as const

export const oneOf = (...values: string[]) => ({ type: 'string', values }) as const

export const unmodelled = <F extends KubectlFlag>(flag: F, advice: string): F & { unmodelled: string } => ({
  ...flag,
  unmodelled: advice,
})

export const NO_FILES = 'A command reads no files here.'
const ONE_CLUSTER =
  "There is one cluster here, the scenario's: leave the flag out, and give its objects as existing ones."
const ofConnection = (...names: string[]): Record<string, KubectlFlag> =>
  Object.fromEntries(names.map((name) => [name, unmodelled(STRING, ONE_CLUSTER)]))

/** The flags that go before any command, or after it. Those with no mark change nothing that is sent or printed. */
export const GLOBAL_FLAGS = {
  namespace: { ...STRING, short: 'n' },
  as: STRING,
  'as-group': LIST,
  'warnings-as-errors': BOOLEAN,
  help: { ...BOOLEAN, short: 'h' },
  'cache-dir': STRING,
  'disable-compression': BOOLEAN,
  'insecure-skip-tls-verify': BOOLEAN,
  'log-flush-frequency': DURATION,
  'request-timeout': STRING,
  'as-uid': unmodelled(STRING, 'A user has a name and groups here.'),
  'match-server-version': unmodelled(BOOLEAN, 'The client is always kubectl 1.34.'),
  v: unmodelled({ ...STRING, short: 'v' }, 'The page shows each write under Request.'),
  server: unmodelled({ ...STRING, short: 's' }, ONE_CLUSTER),
  ...ofConnection('context', 'cluster', 'kubeconfig', 'kuberc', 'user', 'username', 'password', 'token'),
  ...ofConnection('certificate-authority', 'client-certificate', 'client-key', 'tls-server-name'),
  profile: unmodelled(STRING, ''),
  'profile-output': unmodelled(STRING, ''),
  vmodule: unmodelled(STRING, ''),
} as const

export const FILE_FLAGS = {
  filename: unmodelled(
    { ...COMMA_LIST, short: 'f' },
    `${NO_FILES} Name the object as TYPE/NAME, or choose a verb that takes a manifest and paste it.`,
  ),
  kustomize: unmodelled({ ...STRING, short: 'k' }, 'Run "kubectl kustomize DIR", and give its output as the manifest.'),
  recursive: { ...BOOLEAN, short: 'R' },
} as const

export const OUTPUT_FLAGS = {
  output: { ...oneOf('yaml', 'json', 'name', 'jsonpath='), short: 'o' },
  template: STRING,
  'allow-missing-template-keys': BOOLEAN,
  'show-managed-fields': BOOLEAN,
} as const

export const DRY_RUN = { 'dry-run': { ...oneOf('client', 'server', 'none'), bare: 'unchanged' } } as const
export const FIELD_MANAGER = { 'field-manager': STRING } as const
export const VALIDATE = { validate: { ...oneOf('strict', 'warn', 'ignore'), bare: 'strict' } } as const
export const RECORD = { record: { ...BOOLEAN, deprecated: '--record will be removed in the future' } } as const
export const SELECTOR = { selector: { ...STRING, short: 'l' } } as const
export const LOCAL = {
  local: unmodelled(BOOLEAN, `${NO_FILES} Use --dry-run=client on an object in the cluster.`),
} as const
export const RAW = { raw: unmodelled(STRING, 'Name the object by its type and name.') } as const

/** Those of most commands that change an object. */
export const CHANGE_FLAGS = { ...FILE_FLAGS, ...OUTPUT_FLAGS, ...DRY_RUN, ...FIELD_MANAGER, ...RECORD } as const
