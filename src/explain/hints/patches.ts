// Patches that fail, or that do more or less than their writer meant.
import { equal, isObject, type Json, type JsonObject } from '../../field/json.ts'
import { pathText, valueAt, type Path } from '../../field/path.ts'
import { jsonPatch } from '../../patch/json-patch.ts'
import { content, isBlank, isBookkeeping, isMergeStage, isRespelt, lastRuleAt } from '../asked.ts'
import { differences, parts, type Difference } from '../differences.ts'
import { agree, code, listed, named, shown } from '../words.ts'
import { grouped, hint, verbWorks } from './advice.ts'
import type { Hint } from './hint.ts'
import { mended, respell } from './mend.ts'
import { keysOf } from './merge-keys.ts'
import { nearest } from './nearest.ts'
import { escaped, follow, pointerOf } from './pointers.ts'
import type { Scene } from './scene.ts'

/** Each operation is replayed from the start, so only so many are looked at. */
const MOST_OPERATIONS = 50
const MOST_OVERRULED = 3

export async function failedOperationHints(scene: Scene): Promise<Hint[]> {
  const { write, existing } = scene
  const { untold, paths: [[index] = []] = [] } = write.refusal ?? {}
  if (!untold || typeof index !== 'number') return untold ? [hint(undefined, [untold])] : []
  const operations = write.submitted as JsonObject[]
  const { op, path: pointer } = operations[index] ?? {}
  const said = `The server doesn't say which operation failed: it is number ${index + 1}.`
  if (typeof pointer !== 'string' || !pointer.startsWith('/'))
    return [
      hint([index], [said, 'Its `path` must be a JSON pointer, with a slash before each step: `/spec/replicas`.']),
    ]
  const before = jsonPatch(existing!, operations.slice(0, index))
  const { path, rest } = follow(before, pointer)
  const holder = valueAt(before, path)
  const advise = async (text: string, better?: string): Promise<Hint[]> => {
    const action = better
      ? await scene.offer('Mend the path', mended(scene, [respell(scene, [index, 'path'], better)]))
      : undefined
    return [hint([index, 'path'], [said, text], action)]
  }
  if (rest.length === 0)
    return op === 'test'
      ? advise(`It tests ${named(path)}, which is ${scene.show(path, holder)}.`)
      : [hint([index], [untold])]
  if (rest.length > 1 && (rest[0]!.includes('.') || /^(annotations|labels)$/.test(`${path.at(-1)}`))) {
    const better = pointerOf([...path, rest.join('/')])
    return advise(`A slash in a key reads as the next step of the path. Write it as \`~1\`: ${code(better)}.`, better)
  }
  if (Array.isArray(holder))
    return advise(
      `${named(path)} is a list of ${holder.length}, and ${code(rest[0]!)} is no place in it. Items go by their index from 0, and \`-\` adds one at the end.`,
    )
  const slip = nearest(rest[0]!, Object.keys(isObject(holder) ? holder : {}))
  const absent = `${named([...path, rest[0]!])} doesn't exist in the object`
  if (slip) return advise(`${absent}. Did you mean ${code(slip)}?`, pointerOf([...path, slip, ...rest.slice(1)]))
  if (rest.length > 1)
    return advise(
      `${absent}, and a JSON patch creates no parents. Add ${code(pointerOf([...path, rest[0]!]))} itself, with all that belongs in it.`,
    )
  return advise(
    `${absent}, and ${shown(op)} needs it to.${op === 'replace' ? ' `add` sets a field whether or not it is there.' : ''}`,
  )
}

export async function patchTypeHints(scene: Scene): Promise<Hint[]> {
  const { write, step, kind } = scene
  if (write.code === 415 && step.verb === 'strategic-patch') {
    const action = await scene.otherVerb(['merge-patch'])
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
  const action = await scene.otherVerb(isList ? ['json-patch'] : ['strategic-patch', 'merge-patch'])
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

/** An `add` onto a map or list that has entries. */
export function replacingAddHints({ step, write, existing }: Scene): Hint[] {
  if (step.verb !== 'json-patch' || step.subresource === 'scale' || !Array.isArray(write.submitted)) return []
  const operations = (write.submitted as JsonObject[]).slice(0, MOST_OPERATIONS)
  return operations.flatMap(({ op, path: pointer, value }, index) => {
    if (op !== 'add' || typeof value !== 'object') return []
    const before = jsonPatch(existing!, operations.slice(0, index))
    const { path, rest } = follow(before, pointer as string)
    const old = valueAt(before, path)
    if (rest.length > 0 || typeof path.at(-1) !== 'string' || typeof old !== 'object') return []
    const lost = differences(old, value).filter((one) => one.after === undefined && one.path.length === 1)
    if (lost.length === 0) return []
    const what = listed(lost.map((one) => (Array.isArray(old) ? shown(one.before) : code(one.from[0]!))))
    const better = `${pointer as string}/${Array.isArray(old) ? '-' : escaped(Object.keys(value ?? {})[0] ?? 'key')}`
    return [
      hint(
        [index, 'path'],
        [
          `\`add\` doesn't merge: operation ${index + 1} replaced all of ${named(path)}, and ${what} went with it. To add one entry, put it in the path: ${code(better)}.`,
        ],
      ),
    ]
  })
}

/** What the operations of a JSON patch did and a rule of the server then changed. */
export function overruledOperationHints(scene: Scene): Hint[] {
  const { asked, offered, result, shape, write } = scene
  if (asked || !offered) return []
  return differences(content(offered), content(result!), shape)
    .filter(({ from, before, after }) => {
      const place = scene.inText(from)
      const isRemoved = before === undefined && place?.[1] === 'path'
      return (
        (isRemoved || (place && !isBlank(before) && !isRespelt(before, after))) && !(isBlank(before) && isBlank(after))
      )
    })
    .flatMap(({ path, from, before, after }) => {
      const { reason } = lastRuleAt(write, path) ?? {}
      if (!reason || reason.includes('no such field') || from[0] === 'stringData') return []
      const did = before === undefined ? `removed ${named(path)}` : `set ${named(path)} to ${scene.show(path, before)}`
      return [
        hint(scene.inText(from), [
          `The patch ${did}, yet it ${after === undefined ? "isn't stored" : `is ${scene.show(path, after)}`}.`,
          reason,
        ]),
      ]
    })
    .slice(0, MOST_OVERRULED)
}

/** A patch whose list took the place of the existing one. */
export async function replacedListHints(scene: Scene): Promise<Hint[]> {
  const { step, existing, asked } = scene
  if (step.verb !== 'merge-patch' && step.verb !== 'strategic-patch') return []
  const listAround = (path: Path): Path | undefined =>
    path
      .map((_, at) => path.slice(0, at))
      .find((list) => typeof path[list.length] === 'number' && keysOf(scene, list).length === 0)
  // An item with another key in the same place is another item.
  const asItem = (change: Difference): Difference => {
    const from = change.from.slice(0, -1)
    const isOther =
      typeof from.at(-1) === 'number' &&
      /^(key|host|ip|path|type|secretName)$/.test(`${change.from.at(-1)}`) &&
      typeof change.after === 'string'
    return isOther ? { path: change.path.slice(0, -1), from, before: valueAt(existing, from) } : change
  }
  const lost = scene.changes.map(asItem).filter(({ from, before, after }) => {
    const list = before !== undefined && (after === undefined || typeof from.at(-1) === 'number') && listAround(from)
    return list && from[1] !== 'managedFields' && !isBlank(scene.written(list, existing))
  })
  const hints: Hint[] = []
  for (const group of grouped(lost, ({ from }) => pathText(listAround(from)!))) {
    const list = listAround(group[0]!.from)!
    const action = await scene.otherVerb(['strategic-patch'], ({ current }) =>
      group.every(({ before }) => [...parts(valueAt(current, list))].some(([, part]) => equal(part, before))),
    )
    const what = listed(
      group.map(({ from, before }) => (typeof from.at(-1) === 'number' ? shown(before) : named(from))),
    )
    const why =
      step.verb === 'merge-patch'
        ? 'A merge patch replaces each list whole'
        : `${named(list)} has no merge key, so even a strategic merge replaces it whole`
    hints.push(
      hint(
        asked && scene.place(list, existing),
        [
          `${why}: ${what} ${agree(group, 'is', 'are')} gone.`,
          verbWorks(action, 'merges the same text into the list') ?? 'Repeat all that should stay.',
        ],
        action,
      ),
    )
  }
  return hints
}

/** A strategic patch that names fewer items than the list has, as if to remove the others. */
export function idlePatchHints(scene: Scene): Hint[] {
  const { step, write, existing, result, asked } = scene
  if (!step.verb.endsWith('-patch') || !result || !equal(content(existing!), content(result))) return []
  const undone = write.trace.filter(isMergeStage).find(({ path }) => !isBookkeeping(path) && lastRuleAt(write, path))
  if (undone)
    return [
      hint(scene.place(undone.path), [
        `Nothing changed: the server undid the patch at ${named(undone.path)}.`,
        lastRuleAt(write, undone.path)!.reason,
      ]),
    ]
  for (const [path, items] of parts(asked)) {
    const [key] = Array.isArray(items) ? keysOf(scene, path) : []
    const merges = key ?? (step.verb === 'strategic-patch' && scene.field(path)?.patchStrategy?.includes('merge'))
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
  return write.stored ? [] : [hint(undefined, ['Nothing changed: the object has these values already.'])]
}

/** A patch that may have been meant to swap a selector, and narrowed it. */
export function mergedSelectorHints(scene: Scene): Hint[] {
  const [asked, old, now] = [scene.asked, scene.existing, scene.result].map((object) =>
    valueAt(object, ['spec', 'selector']),
  )
  if (
    scene.kind !== 'Service' ||
    !scene.step.verb.endsWith('-patch') ||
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
