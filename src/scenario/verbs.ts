// Every verb, once. The engine, the page, the command and the hints all read this table.

/** The keys of a step that only some verbs take. */
export const STEP_OPTIONS = [
  'subresource',
  'fieldManager',
  'force',
  'validate',
  'target',
  'namespace',
  'prune',
  'helmRelease',
  'as',
  'asGroups',
  'flags',
  'edited',
] as const
export type StepOption = (typeof STEP_OPTIONS)[number]

export interface VerbDescription {
  label: string
  /** For strips and tables. */
  shortLabel: string
  /** Who sends it. `storage` is no client: the object is in the cluster already. */
  client: 'storage' | 'kubectl' | 'controller' | 'helm'
  /** What the step's text is. */
  takes: 'manifest' | 'patch' | 'command'
  options: readonly StepOption[]
  /** How its command line starts, if a person can type it. */
  command?: string
  patchType?: 'strategic' | 'merge' | 'json'
  /** For a verb that creates an object or merges into it: where the merge is worked out. */
  applies?: 'client-side' | 'server-side'
  /** The field manager that it writes as, unless the step names one. */
  fieldManager?: string
  /** It is offered as the way in which the existing objects got there. */
  isOrigin?: true
}

const ANY_REQUEST = ['namespace', 'as', 'asGroups'] as const
const ANY_MANIFEST = [...ANY_REQUEST, 'fieldManager', 'validate'] as const
const PATCH = {
  client: 'kubectl',
  takes: 'patch',
  options: [...ANY_REQUEST, 'fieldManager', 'subresource', 'target'],
  fieldManager: 'kubectl-patch',
} as const

const TABLE = {
  store: {
    label: 'a live object, as it is',
    shortLabel: 'live object',
    client: 'storage',
    takes: 'manifest',
    options: ['namespace'],
    isOrigin: true,
  },
  create: {
    label: 'kubectl create',
    shortLabel: 'create',
    client: 'kubectl',
    takes: 'manifest',
    options: [...ANY_MANIFEST, 'flags'],
    command: 'kubectl create',
    fieldManager: 'kubectl-create',
    isOrigin: true,
  },
  replace: {
    label: 'kubectl replace',
    shortLabel: 'replace',
    client: 'kubectl',
    takes: 'manifest',
    options: [...ANY_MANIFEST, 'subresource', 'flags'],
    command: 'kubectl replace',
    fieldManager: 'kubectl-replace',
  },
  apply: {
    label: 'kubectl apply',
    shortLabel: 'apply',
    client: 'kubectl',
    takes: 'manifest',
    options: [...ANY_MANIFEST, 'prune', 'flags'],
    command: 'kubectl apply',
    applies: 'client-side',
    fieldManager: 'kubectl-client-side-apply',
    isOrigin: true,
  },
  'server-side-apply': {
    label: 'kubectl apply --server-side',
    shortLabel: 'server-side',
    client: 'kubectl',
    takes: 'manifest',
    options: [...ANY_MANIFEST, 'subresource', 'force', 'prune', 'flags'],
    command: 'kubectl apply --server-side',
    applies: 'server-side',
    fieldManager: 'kubectl',
    isOrigin: true,
  },
  'strategic-patch': {
    ...PATCH,
    label: 'kubectl patch (strategic)',
    shortLabel: 'strategic patch',
    command: 'kubectl patch --type=strategic',
    patchType: 'strategic',
  },
  'merge-patch': {
    ...PATCH,
    label: 'kubectl patch --type=merge',
    shortLabel: 'merge patch',
    command: 'kubectl patch --type=merge',
    patchType: 'merge',
  },
  'json-patch': {
    ...PATCH,
    label: 'kubectl patch --type=json',
    shortLabel: 'JSON patch',
    command: 'kubectl patch --type=json',
    patchType: 'json',
  },
  delete: {
    label: 'kubectl delete',
    shortLabel: 'delete',
    client: 'kubectl',
    takes: 'manifest',
    options: [...ANY_REQUEST, 'flags'],
    command: 'kubectl delete',
  },
  kubectl: {
    label: 'a kubectl command',
    shortLabel: 'command',
    client: 'kubectl',
    takes: 'command',
    options: [...ANY_REQUEST, 'edited'],
  },
  helm: {
    label: 'helm upgrade (Helm 4)',
    shortLabel: 'Helm 4',
    client: 'helm',
    takes: 'manifest',
    options: [...ANY_REQUEST, 'force', 'helmRelease'],
    command: 'helm upgrade --install',
    applies: 'server-side',
    fieldManager: 'helm',
    isOrigin: true,
  },
  helm3: {
    label: 'helm upgrade (Helm 3)',
    shortLabel: 'Helm 3',
    client: 'helm',
    takes: 'manifest',
    options: [...ANY_REQUEST, 'helmRelease'],
    command: 'helm upgrade --install',
    applies: 'client-side',
    fieldManager: 'helm',
    isOrigin: true,
  },
  'raw-apply': {
    label: "a controller's apply",
    shortLabel: 'raw apply',
    client: 'controller',
    takes: 'manifest',
    options: [...ANY_MANIFEST, 'subresource', 'force', 'prune'],
    applies: 'server-side',
    fieldManager: 'client',
    isOrigin: true,
  },
  put: {
    label: "a controller's PUT",
    shortLabel: 'PUT',
    client: 'controller',
    takes: 'manifest',
    options: [...ANY_MANIFEST, 'subresource'],
    fieldManager: 'client',
  },
} satisfies Record<string, VerbDescription>

export type Verb = keyof typeof TABLE

export const VERB_TABLE: Readonly<Record<Verb, VerbDescription>> = TABLE

export const VERBS = Object.keys(TABLE) as readonly Verb[]

export const ORIGIN_VERBS: readonly Verb[] = VERBS.filter((verb) => VERB_TABLE[verb].isOrigin)

export const isPatchVerb = (verb: Verb): boolean => VERB_TABLE[verb].takes === 'patch'

export const takesOption = (verb: Verb, option: StepOption): boolean => VERB_TABLE[verb].options.includes(option)

export const isValidatedByKubectl = (verb: Verb): boolean =>
  VERB_TABLE[verb].client === 'kubectl' && takesOption(verb, 'validate')
