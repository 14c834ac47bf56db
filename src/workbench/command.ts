// The command line that sends what a step sent. It names only the options that the step's verb takes.
import type { Write } from '../engine/write.ts'
import { takesOption, VERB_TABLE, type Step, type StepOption, type Target } from '../scenario/scenario.ts'
import { CONTENT_TYPES, urlOf } from '../server/request.ts'

/** Where `kubectl proxy` listens. */
const PROXY = 'http://127.0.0.1:8001'

/** A terminal would act on control characters even inside quotes. */
const printable = (text: string): string => text.replace(/\p{C}/gu, ' ')

/** One word for a POSIX shell. */
const word = (text: string): string =>
  /^[\w./:=@,+-]+$/.test(text) ? text : `'${printable(text).replaceAll("'", `'\\''`)}'`

/** A leading dash would make a flag of it. */
const argument = (text: string): string => word(text.replace(/^-+/, ''))

const flag = (name: string, value: string | undefined): string[] => (value ? [`--${name}=${word(value)}`] : [])

function optionOf<Option extends StepOption>(step: Step, option: Option): Step[Option] | undefined {
  return takesOption(step.verb, option) ? step[option] : undefined
}

/** Helm spells kubectl's `--as` as `--kube-as-user`. */
function userFlags({ as, asGroups = [] }: Step, userFlag = 'as', groupFlag = 'as-group'): string[] {
  return as ? [...flag(userFlag, as), ...asGroups.flatMap((group) => flag(groupFlag, group))] : []
}

/** With its version, or kubectl would take the one that the server prefers. */
function objectWord({ apiVersion, kind, name }: Target, plural = kind.toLowerCase()): string {
  const [group, version] = apiVersion.split('/')
  return argument(`${version === undefined ? kind.toLowerCase() : `${plural}.${version}.${group}`}/${name}`)
}

/** The object that the write was sent to, and its namespace. */
function objectWords(step: Step, { address }: Write): string[] {
  const { target } = step
  if (!address)
    return [target ? objectWord(target) : 'TYPE/NAME', ...flag('namespace', target?.namespace || step.namespace)]
  const { resource, name, namespace } = address
  const isImplied = namespace === 'default' && !step.namespace
  return [objectWord({ ...resource, name }, resource.plural), ...flag('namespace', isImplied ? undefined : namespace)]
}

const writerFlags = (step: Step): string[] => [
  ...flag('subresource', optionOf(step, 'subresource')),
  ...flag('field-manager', optionOf(step, 'fieldManager')),
]

function patchWords(step: Step, write: Write): string[] {
  const { patchType } = VERB_TABLE[step.verb]
  return [
    'kubectl patch',
    ...objectWords(step, write),
    ...flag('type', patchType === 'strategic' ? undefined : patchType),
    ...writerFlags(step),
    ...userFlags(step),
    '--patch-file submitted.yaml',
  ]
}

function manifestWords(step: Step, { release }: Write): string[] {
  // Before 1.25 the server can't validate fields, and we leave kubectl's own check off.
  const validate = release.before(25) && takesOption(step.verb, 'validate') ? 'ignore' : optionOf(step, 'validate')
  return [
    VERB_TABLE[step.verb].command ?? 'kubectl',
    ...(optionOf(step, 'force') ? ['--force-conflicts'] : []),
    ...writerFlags(step),
    ...flag('validate', validate === 'strict' ? undefined : validate),
    ...flag('namespace', step.namespace),
    ...userFlags(step),
    ...(optionOf(step, 'flags') ?? []).map(word),
    '-f submitted.yaml',
    // kubectl's own --prune would delete more than this step does: whatever was ever applied in the namespace.
    ...(optionOf(step, 'prune') ? ['# then delete what the step before had, and this one lacks'] : []),
  ]
}

const helmWords = (step: Step): string[] => [
  `helm upgrade --install ${argument(step.helmRelease || 'release')} ./chart`,
  ...(optionOf(step, 'force') ? ['--force-conflicts'] : []),
  ...flag('namespace', step.namespace),
  ...userFlags(step, 'kube-as-user', 'kube-as-group'),
]

/** No command of kubectl sends a bare apply: `apply --server-side` may move the ownership of fields first. */
function controllerWords(step: Step, { sent: [first] }: Write): string[] {
  const url = first && urlOf(first.request)
  if (step.verb === 'put') return ['kubectl replace --raw', word(url ?? 'URL'), ...userFlags(step), '-f submitted.json']
  return [
    `curl -X PATCH -H 'Content-Type: ${CONTENT_TYPES.apply}' --data-binary @submitted.yaml`,
    word(url ? PROXY + url : 'URL'),
    '# through kubectl proxy',
    ...userFlags(step),
  ]
}

/** The line as it was typed, with the step's options before its own, which win. */
function typedWords(step: Step): string[] {
  const line = printable(step.submitted.replace(/^[ \t]*#.*/gm, '').replace(/[ \t]*\\\r?\n[ \t]*/g, ' ')).trim()
  const options = [...flag('namespace', step.namespace), ...userFlags(step)]
  return ['kubectl', ...options, line.replace(/^(?:\$ +)?(?:kubectl|k)(?: +|$)/, '')]
}

function wordsOf(step: Step, write: Write): string[] {
  const { client, takes } = VERB_TABLE[step.verb]
  if (client === 'storage') return ['# in storage already, as kubectl get -o yaml shows it']
  if (client === 'helm') return helmWords(step)
  if (write.prunedFrom) return ['kubectl delete', ...objectWords(step, write), ...userFlags(step)]
  if (client === 'controller') return controllerWords(step, write)
  if (takes === 'command') return typedWords(step)
  return takes === 'patch' ? patchWords(step, write) : manifestWords(step, write)
}

export const commandOf = (step: Step, write: Write): string => wordsOf(step, write).join(' ').trimEnd()
