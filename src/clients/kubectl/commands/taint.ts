// `kubectl taint`
import { labelValue, qualifiedName } from '../../../checks/names.ts'
import type { Node, Taint } from '../../../schema/generated/types/core-v1.ts'
import { quote } from '../../../values/go-text.ts'
import { defineCommand } from './command.ts'
import { BareError, CommandError } from './failure.ts'
import { findObjects, forEachObject } from './find-objects.ts'
import { typesNamed } from './find-type.ts'
import { KUBECTL_RELEASE } from './pairs.ts'
import type { Session } from './session.ts'
import { BOOLEAN, DRY_RUN, FIELD_MANAGER, OUTPUT_FLAGS, SELECTOR, VALIDATE } from './shared-flags.ts'
import { sendDifference, structOf } from './struct-patch.ts'

const EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute']

const isTaint = (word: string): boolean => /[=:]|-$/.test(word)
const isSame = (one: Taint, other: Taint): boolean => one.key === other.key && one.effect === other.effect
/** A removal without an effect is of every taint with the key. */
const removes = (removal: Taint, taint: Taint): boolean =>
  removal.key === taint.key && [taint.effect, ''].includes(removal.effect)

/** `KEY`, `KEY:EFFECT` or `KEY=VALUE:EFFECT` */
function taintOf(session: Session, text: string): Taint {
  const invalid = (problems: string[] = []): CommandError =>
    session.usageError(
      [`invalid taint spec: ${text}`, ...(problems.length > 0 ? [problems.join('; ')] : [])].join(', '),
    )
  const [pair = '', effect, extra] = text.split(':')
  if (extra !== undefined) throw invalid()
  if (effect !== undefined && !EFFECTS.includes(effect))
    throw session.usageError(`invalid taint effect: ${effect}, unsupported taint effect`)
  const [key = '', value = '', another] = effect === undefined ? [pair] : pair.split('=')
  if (another !== undefined) throw invalid()
  for (const problems of [labelValue(value, KUBECTL_RELEASE), qualifiedName(key, KUBECTL_RELEASE)])
    if (problems.length > 0) throw invalid(problems)
  return { key, value, effect: effect ?? '' }
}

function changesOf(session: Session, words: string[]): { added: Taint[]; removed: Taint[] } {
  const added: Taint[] = []
  const removed: Taint[] = []
  const seen = new Set<string>()
  for (const word of words) {
    const taint = taintOf(session, word.replace(/-$/, ''))
    if (word.endsWith('-')) removed.push(taint)
    else if (taint.effect === '') throw session.usageError(`invalid taint spec: ${word}`)
    else if (seen.has(`${taint.key}:${taint.effect}`))
      throw session.usageError(
        `duplicated taints with the same key and effect: {${taint.key} ${taint.value} ${taint.effect} <nil>}`,
      )
    else {
      seen.add(`${taint.key}:${taint.effect}`)
      added.push(taint)
    }
  }
  return { added, removed }
}

async function checkType(session: Session, type: string): Promise<void> {
  const [found] = typesNamed(await session.types(), type)
  if (!found) throw new BareError(`the server doesn't have a resource type ${quote(type)}`)
  if (found.kind !== 'Node') throw new CommandError(`invalid resource type ${type}, only node types are supported`)
}

const MOST_TAINTS = 1000

export const taint = defineCommand({
  name: 'taint',
  summary: "Add or remove a Node's taints",
  flags: { ...OUTPUT_FLAGS, ...DRY_RUN, ...FIELD_MANAGER, ...SELECTOR, ...VALIDATE, all: BOOLEAN, overwrite: BOOLEAN },
  takes: 'objects',
  fieldManager: 'kubectl-taint',
  hidesDryRun: true,
  async run(session, flags, args) {
    session.printer.check()
    const first = args.findIndex(isTaint)
    const words = first === -1 ? [] : args.slice(first)
    const [type, ...names] = args.slice(0, args.length - words.length)
    const stray = words.find((word) => !isTaint(word))
    if (stray) throw new CommandError(`all resources must be specified before taint changes: ${stray}`)
    if (type === undefined) throw new CommandError('one or more resources must be specified as <resource> <name>')
    if (words.length === 0) throw new CommandError('at least one taint update is required')
    if (words.length > MOST_TAINTS)
      throw new CommandError(`kube-whatif takes no more than ${MOST_TAINTS} taints at once`)
    const { added, removed } = changesOf(session, words)
    await checkType(session, type)
    const both = removed
      .filter((removal) => added.some((one) => removes(removal, one)))
      .map(({ key, effect }) => `${key}=${effect}`)
    if (both.length > 0)
      throw new CommandError(
        `can not both modify and remove the following taint(s) in the same command: ${both.join(', ')}`,
      )
    if (flags.all && flags.selector)
      throw new CommandError("setting 'all' parameter with a non empty selector is prohibited")
    if (!flags.all && !flags.selector && names.length === 0)
      throw new CommandError("at least one resource name must be specified since 'all' parameter is not set")

    const results = await findObjects(session, flags.all || flags.selector ? [type] : [type, ...names], flags)
    await forEachObject(session, results, async (found) => {
      const node = structOf<Node>(found)
      const current = node.spec.taints ?? []
      const taken = added.filter((one) => current.some((other) => isSame(one, other))).map(({ key }) => key)
      if (taken.length > 0 && !flags.overwrite)
        throw new CommandError(
          `node ${found.address.name} already has ${taken.join(',')} taint(s) with same effect(s) and --overwrite is false`,
        )
      const all = [...added, ...current.filter((old) => !added.some((one) => isSame(one, old)))]
      const absent = removed.filter((removal) => !all.some((one) => removes(removal, one)))
      for (const { key, effect } of absent)
        session.transcript.fail(new CommandError(`taint ${quote([key, effect].filter(Boolean).join(':'))} not found`))
      if (absent.length > 0) return
      node.spec.taints = all.filter((one) => !removed.some((removal) => removes(removal, one)))
      const done =
        flags.overwrite || (added.length > 0 && removed.length > 0)
          ? 'modified'
          : added.length > 0
            ? 'tainted'
            : 'untainted'
      await sendDifference(session, found, node, { done, evenIfUnchanged: true })
    })
  },
})
