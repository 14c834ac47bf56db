// `kubectl label` and `kubectl annotate`: a merge patch of one map in the metadata.
import type { Labels } from '../../../checks/labels.ts'
import { labelValue } from '../../../checks/names.ts'
import { threeWayMergePatch } from '../../../patch/merge-patch.ts'
import { groupOf } from '../../../schema/resources.ts'
import { jsonText, quote } from '../../../values/go-text.ts'
import { equal, own, type JsonObject } from '../../../values/json.ts'
import { withMetadata } from '../simple-verbs.ts'
import { defineCommand } from './command.ts'
import { CommandError } from './failure.ts'
import { findObjects, forEachObject, type Found } from './find-objects.ts'
import type { FlagValues } from './line/flags.ts'
import { CHANGE_CAUSE, textsAt, withChangeCause } from './objects.ts'
import { KUBECTL_RELEASE, objectsAndChanges, splitPair } from './pairs.ts'
import type { Session } from './session.ts'
import { BOOLEAN, CHANGE_FLAGS, LOCAL, SELECTOR, STRING } from './shared-flags.ts'

const FLAGS = {
  ...CHANGE_FLAGS,
  ...SELECTOR,
  ...LOCAL,
  all: BOOLEAN,
  'all-namespaces': { ...BOOLEAN, short: 'A' },
  'field-selector': STRING,
  list: BOOLEAN,
  overwrite: BOOLEAN,
  'resource-version': STRING,
} as const
type Flags = FlagValues<typeof FLAGS>

interface Changes {
  set: Map<string, string>
  removed: Set<string>
}

/** What sets the two commands apart. */
interface Dialect {
  noun: 'label' | 'annotation'
  checkPair(word: string, value: string): void
  setAndRemoved(keys: string[]): string
  /** The errors for the keys that have another value already. */
  clashes(keys: string[], current: Labels): string[]
  /** Its last word for an object. */
  done(before: JsonObject, after: JsonObject, flags: Flags): string
}

function changesOf(words: string[], dialect: Dialect): Changes {
  const changes: Changes = { set: new Map(), removed: new Set() }
  for (const word of words) {
    const pair = splitPair(word)
    if (pair) {
      dialect.checkPair(word, pair.value)
      changes.set.set(pair.key, pair.value)
    } else changes.removed.add(word.slice(0, -1))
  }
  const both = [...changes.removed].filter((key) => changes.set.has(key))
  if (both.length > 0) throw new CommandError(dialect.setAndRemoved(both))
  return changes
}

function checkFlags(flags: Flags, objects: string[], changes: string[], { noun }: Dialect): void {
  if (flags.list && flags.output) throw new CommandError('--list and --output may not be specified together')
  for (const name of ['selector', 'field-selector'] as const)
    if (flags.all && flags[name]) throw new CommandError(`cannot set --all and --${name} at the same time`)
  if (objects.length === 0)
    throw new CommandError('one or more resources must be specified as <resource> <name> or <resource>/<name>')
  if (changes.length === 0 && !flags.list) throw new CommandError(`at least one ${noun} update is required`)
}

function printList(
  session: Session,
  { resource, name }: Found['address'],
  map: Labels,
  heading: string | undefined,
): void {
  if (heading) session.printLine(`Listing ${heading} for ${resource.kind}.${groupOf(resource.apiVersion)}/${name}:`)
  for (const [key, value] of Object.entries(map)) session.printLine(`${heading ? ' ' : ''}${key}=${value}`)
}

async function run(dialect: Dialect, session: Session, flags: Flags, args: string[]): Promise<void> {
  const { noun } = dialect
  const field = `${noun}s`
  session.printer.check()
  const { objects, changes } = objectsAndChanges(
    args,
    (word) => `all resources must be specified before ${noun} changes: ${word}`,
  )
  const { set, removed } = changesOf(changes, dialect)
  checkFlags(flags, objects, changes, dialect)
  const results = await findObjects(session, objects, flags)
  const isOneByName = results.length === 1 && (objects.length > 1 || objects.some((word) => word.includes('/')))
  const resourceVersion = flags['resource-version']
  if (resourceVersion && !isOneByName)
    throw new CommandError('--resource-version may only be used with a single resource')

  await forEachObject(session, results, async ({ address, object }) => {
    const current = textsAt(object, 'metadata', field)
    const taken = [...set].filter(([key, value]) => (own(current, key) ?? value) !== value).map(([key]) => key)
    const clashes = flags.overwrite ? [] : dialect.clashes(taken, current)
    for (const clash of clashes) session.transcript.fail(new CommandError(clash))
    if (clashes.length > 0) return
    const map = Object.fromEntries([...Object.entries(current), ...set].filter(([key]) => !removed.has(key)))
    if (flags.list) return printList(session, address, map, isOneByName ? undefined : field)
    const changed = withMetadata(object, { [field]: map, ...(resourceVersion && { resourceVersion }) })
    const done = dialect.done(object, changed, flags)
    if (session.dryRun === 'client') return session.report(changed, done)
    for (const key of noun === 'label' ? removed : [])
      if (own(current, key) === undefined) session.printLine(`label ${quote(key)} not found.`)
    const before = resourceVersion ? withMetadata(object, { resourceVersion: undefined }) : object
    const body = threeWayMergePatch(before, withChangeCause(changed, session.changeCause), before)
    const result = await session.write(address, { method: 'PATCH', format: 'merge', body })
    // `label` prints its own copy, and not the server's answer.
    session.report(noun === 'label' ? changed : result, done)
  })
}

const hasValue = (key: string, current: Labels): string => `'${key}' already has a value (${current[key]})`

const LABELS: Dialect = {
  noun: 'label',
  checkPair(word, value) {
    if (value.includes('=')) throw new CommandError(`invalid label spec: ${word}`)
    const problems = labelValue(value, KUBECTL_RELEASE)
    if (problems.length > 0) throw new CommandError(`invalid label value: ${quote(word)}: ${problems.join(';')}`)
  },
  setAndRemoved: () => 'can not both modify and remove a label in the same command',
  clashes: (keys, current) => keys.map((key) => `${hasValue(key, current)}, and --overwrite is false`),
  // kubectl goes by whether the object's text got shorter.
  done: (before, after, { overwrite }) =>
    equal(before, after)
      ? 'not labeled'
      : !overwrite && jsonText(after).length < jsonText(before).length
        ? 'unlabeled'
        : 'labeled',
}

const ANNOTATIONS: Dialect = {
  noun: 'annotation',
  checkPair() {},
  setAndRemoved: (keys) =>
    `can not both modify and remove the following annotation(s) in the same command: ${keys.join(', ')}`,
  clashes(keys, current) {
    const found = keys.filter((key) => key !== CHANGE_CAUSE).map((key) => hasValue(key, current))
    return found.length > 0
      ? [`--overwrite is false but found the following declared annotation(s): ${found.join('; ')}`]
      : []
  },
  done: () => 'annotated',
}

export const label = defineCommand({
  name: 'label',
  summary: 'Set or remove labels',
  flags: FLAGS,
  takes: 'objects',
  fieldManager: 'kubectl-label',
  run: (session, flags, args) => run(LABELS, session, flags, args),
})

export const annotate = defineCommand({
  name: 'annotate',
  summary: 'Set or remove annotations',
  flags: FLAGS,
  takes: 'objects',
  fieldManager: 'kubectl-annotate',
  run: (session, flags, args) => run(ANNOTATIONS, session, flags, args),
})
