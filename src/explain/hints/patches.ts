// Patches of the wrong type, and merges that do more or less than their writer meant.
import { jsonText } from '../../values/go-text.ts'
import { equal, isObject, type JsonObject } from '../../values/json.ts'
import { pathText, startsWith, valueAt, type Path } from '../../values/path.ts'
import { content, isBlank, isBookkeeping, isMergeStage, lastRuleAt } from '../asked.ts'
import { parts, type Difference } from '../differences.ts'
import { agree, code, listed, named, shown } from '../words.ts'
import { grouped, hint, verbWorks } from './advice.ts'
import type { Hint } from './hint.ts'
import { keysOf } from './merge-keys.ts'
import type { Situation } from './situation.ts'

export async function patchTypeHints(situation: Situation): Promise<Hint[]> {
  const { write, step, kind } = situation
  if (write.code === 415 && step.verb === 'strategic-patch') {
    const action = await situation.otherVerb(['merge-patch'])
    return [
      hint(
        undefined,
        [
          `A strategic merge, kubectl's default, needs merge keys that are compiled into the server, and a custom resource such as ${kind} has none.`,
          verbWorks(action),
        ],
        action,
      ),
    ]
  }
  const isList = Array.isArray(write.submitted)
  if (write.code !== 400 || !step.verb.endsWith('-patch') || isList === (step.verb === 'json-patch')) return []
  if (valueAt(write.submitted, ['op'])) {
    const submitted = jsonText([write.submitted!])
    const wrapping = await situation.offer('Make it a list', { step: { submitted } })
    return [hint(undefined, ['A JSON patch is a list, even of one operation: put it in brackets.'], wrapping)]
  }
  const action = await situation.otherVerb(isList ? ['json-patch'] : ['strategic-patch', 'merge-patch'])
  return [
    hint(
      undefined,
      [
        isList
          ? 'This is a list of operations, and a merge takes a part of the object.'
          : 'A JSON patch is a list of operations, each with an `op` and a `path`.',
        verbWorks(action, 'accepts it'),
      ],
      action,
    ),
  ]
}

const TELLING_KEY = /^(key|host|ip|port|path|type|name|secretName)$/

/** Items with no name are paired by their place, and one that differs in what tells it apart is another item. */
function asLostItem(existing: JsonObject, change: Difference): Difference {
  const { from, before, after } = change
  const isKey = TELLING_KEY.test(`${from.at(-1)}`) && after !== undefined && typeof after !== 'object'
  const at = (isKey ? from : from.slice(0, -1)).findLastIndex(Number.isInteger)
  const item = from.slice(0, at + 1)
  const isOther = (isKey || typeof from.at(-1) === 'number') && at >= 0 && from.length - item.length <= 2
  return isOther && before !== undefined && !valueAt(existing, [...item, 'name'])
    ? { path: item, from: item, before: valueAt(existing, item) }
    : change
}

/** A patch whose list took the place of the existing one. */
export async function replacedListHints(situation: Situation): Promise<Hint[]> {
  const { step, existing, asked } = situation
  if (step.verb !== 'merge-patch' && step.verb !== 'strategic-patch') return []
  const listAround = (path: Path): Path | undefined =>
    path
      .map((_, at) => path.slice(0, at))
      .find((list) => typeof path[list.length] === 'number' && keysOf(situation, list).length === 0)
  const lost = situation.changes
    .map((change) => asLostItem(existing!, change))
    .filter(({ from, before, after }) => {
      const list = before !== undefined && (after === undefined || typeof from.at(-1) === 'number') && listAround(from)
      return list && from[1] !== 'managedFields' && !isBlank(situation.written(list, existing))
    })
  const hints: Hint[] = []
  for (const group of grouped(lost, ({ from }) => pathText(listAround(from)!))) {
    const list = listAround(group[0]!.from)!
    const action = await situation.otherVerb(['strategic-patch'], ({ current }) =>
      group.every(({ before }) => [...parts(valueAt(current, list))].some(([, part]) => equal(part, before))),
    )
    const isInLostItem = ({ from }: Difference): boolean =>
      group.some((one) => one.from.length < from.length && startsWith(from, one.from))
    const told = group.filter((one) => !isInLostItem(one))
    const what = listed(told.map(({ from, before }) => (typeof from.at(-1) === 'number' ? shown(before) : named(from))))
    const why =
      step.verb === 'merge-patch'
        ? 'A merge patch replaces each list whole'
        : `${named(list)} has no merge key, so even a strategic merge replaces it whole`
    hints.push(
      hint(
        asked && situation.place(list, existing),
        [
          `${why}: ${what} ${agree(
            told.map(({ from }) => pathText(from)),
            'is',
            'are',
          )} gone.`,
          verbWorks(action, 'merges the same text into the list') ?? 'Repeat all that should stay.',
        ],
        action,
      ),
    )
  }
  return hints
}

/** A strategic patch that names fewer items than the list has, as if to remove the others. */
export function idlePatchHints(situation: Situation): Hint[] {
  const { step, write, existing, result, asked } = situation
  if (!step.verb.endsWith('-patch') || !result || !equal(content(existing!), content(result))) return []
  const undone = write.trace
    .filter(isMergeStage)
    .find(({ path }) => !isBookkeeping(path) && (lastRuleAt(write, path)?.stage ?? 'storage') !== 'storage')
  if (undone)
    return [
      hint(situation.place(undone.path), [
        `Nothing changed: the server undid the patch at ${named(undone.path)}.`,
        lastRuleAt(write, undone.path)!.reason,
      ]),
    ]
  for (const [path, items] of parts(asked)) {
    const [key] = Array.isArray(items) ? keysOf(situation, path) : []
    const merges = key ?? (step.verb === 'strategic-patch' && situation.field(path)?.patchStrategy?.includes('merge'))
    const live = valueAt(existing, path)
    if (merges && Array.isArray(items) && Array.isArray(live) && live.length > items.length)
      return [
        hint(path, [
          `Nothing changed. A strategic merge adds to ${named(path)} and keeps the items that the patch leaves out.`,
          key ? `To remove one, list its ${code(key)} with \`$patch: delete\`.` : 'Set the list to `null` to empty it.',
        ]),
      ]
    if (equal(items, {}) && !isBlank(live))
      return [
        hint(path, [
          `Nothing changed: \`{}\` merges nothing into ${named(path)}. To remove it, or a key in it, write \`null\`.`,
        ]),
      ]
  }
  const [deletion] = [...parts(write.submitted)].filter(
    ([path, value]) => path.at(-1) === '$patch' && value === 'delete',
  )
  if (deletion && !write.stored)
    return [
      hint(deletion[0], [
        `Nothing changed: ${named(deletion[0].slice(0, deletion[0].findLastIndex(Number.isInteger) >>> 0))} has no such item to delete.`,
      ]),
    ]
  return write.stored ? [] : [hint(undefined, ['Nothing changed: the object has these values already.'])]
}

/** A patch that may have been meant to swap a selector, and narrowed it. */
export function mergedSelectorHints(situation: Situation): Hint[] {
  const [asked, old, now] = [situation.asked, situation.existing, situation.result].map((object) =>
    valueAt(object, ['spec', 'selector']),
  )
  if (
    situation.kind !== 'Service' ||
    !situation.step.verb.endsWith('-patch') ||
    !isObject(asked) ||
    !isObject(old) ||
    !isObject(now)
  )
    return []
  const kept = Object.keys(now).filter((key) => !Object.hasOwn(asked, key))
  if (kept.length === 0 || Object.keys(now).every((key) => Object.hasOwn(old, key))) return []
  return [
    hint(
      ['spec', 'selector'],
      [
        `A patch merges maps key by key, so the selector is now ${shown(now)}, and a pod must match all of it. To drop ${listed(kept.map(code))}, set ${agree(kept, 'it', 'them')} to \`null\`.`,
      ],
    ),
  ]
}

/** An empty text that may have been meant to remove a label or an annotation. */
export function blankedKeyHints({ step, changes }: Situation): Hint[] {
  if (step.verb !== 'merge-patch' && step.verb !== 'strategic-patch') return []
  return changes
    .filter(
      ({ path, before, after }) =>
        before && after === '' && /^(labels|annotations|nodeSelector)$/.test(`${path.at(-2)}`),
    )
    .map(({ path }) =>
      hint(path, [`${named(path)} is still there, with an empty value. To remove the key, write \`null\`.`]),
    )
}
