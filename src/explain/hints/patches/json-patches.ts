// JSON patches that fail, or that do more or less than their writer meant.
import { jsonPatch } from '../../../patch/json-patch.ts'
import { isUnknownField } from '../../../provenance/reasons.ts'
import { shapeAt } from '../../../schema/shape.ts'
import { equal, isObject, type Json, type JsonObject } from '../../../values/json.ts'
import { startsWith, valueAt } from '../../../values/path.ts'
import { content, isBlank, isRespelt, lastRuleAt } from '../../asked.ts'
import { differences, type Difference } from '../../differences.ts'
import { isUserMap } from '../../dropped.ts'
import { escaped, follow, pointerOf } from '../../provenance/pointers.ts'
import { article, code, listed, named, sentences, shown, shownAgainst } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Facts } from '../facts.ts'
import type { Hint } from '../hint.ts'
import { isItem, itemsAt, keysAt, parentOf, textAt } from '../lookup.ts'
import { mended, respell } from '../mend.ts'
import { nearest } from '../nearest.ts'
import { sentAgain } from '../remedies.ts'
import type { Rule } from '../rule.ts'
import type { Situation, Updated } from '../situation.ts'
import { fieldsOf, homeOf } from '../text/field-guesses.ts'

/** Each operation is replayed from the start, so only so many are looked at. */
const MOST_OPERATIONS = 50
const MOST_OVERRULED = 3

const patchesWholeObject = ({ manner, subresource }: Facts): boolean =>
  manner === 'json-patch' && subresource !== 'scale'

/** The object as an operation finds it. */
const objectBefore = ({ existing, operations }: Situation, index: number): Json =>
  jsonPatch(existing ?? {}, operations.slice(0, index))

/** Why a pointer leads nowhere, and the pointer that may have been meant. */
function missedPointer(
  situation: Situation,
  index: number,
  pointer: string,
): { text: string; meant?: string } | undefined {
  const op = situation.operations[index]?.op
  const before = objectBefore(situation, index)
  const { path, rest } = follow(before, pointer)
  const [missing, ...beyond] = rest
  const holder = valueAt(before, path)
  if (missing !== undefined && holder !== null && typeof holder !== 'object')
    return {
      text: `${named(path)} is a plain value, and the path goes on past it${missing ? '' : ' with a last slash'}.`,
    }
  // What is wrong with these is then their `from` or their `value`.
  if (op === 'move' || op === 'copy' || (op === 'add' && rest.length === 1 && !Array.isArray(holder))) return undefined
  if (missing === undefined)
    return op === 'test' ? { text: `It tests ${named(path)}, which is ${situation.show(path, holder)}.` } : undefined
  if (/\[\d+\]$/.test(missing)) {
    const meant = pointer.replace(/\/?\[(\d+)\]/g, '/$1')
    return { text: `In a JSON pointer an index is a step of its own, with no brackets: ${code(meant)}.`, meant }
  }
  const isMap = shapeAt(situation.shape, [...path, rest.join('/')]) !== undefined && isObject(holder)
  if (beyond.length > 0 && isMap && (missing.includes('.') || isUserMap(path))) {
    // The keys of a ConfigMap or a Secret have no slash.
    if (path[0] === 'data' && !situation.isCustom) return undefined
    const meant = pointerOf([...path, rest.join('/')])
    const isThere = op === 'add' || keysAt(holder, []).includes(rest.join('/'))
    const text = `A slash in a key reads as the next step of the path, unless it is written \`~1\`.`
    return isThere
      ? { text: `${text} Write ${code(meant)}.`, meant }
      : { text: `${text} But ${named(path)} has no key ${code(rest.join('/'))} either.` }
  }
  if (Array.isArray(holder)) {
    const isAppend = op === 'add' && beyond.length === 0
    // Such an `add` has found its place, and fails for its value.
    if (isAppend && (missing === '-' || missing === `${holder.length}`)) return undefined
    const byName = holder.findIndex((item) => valueAt(item, ['name']) === missing)
    const text = sentences(
      `${named(path)} is a list of ${holder.length}, and ${code(missing)} is no ${isAppend ? 'place in' : 'item of'} it.`,
      `Items go by their index from 0${isAppend ? ', and `-` adds one at the end' : ''}.`,
      byName >= 0 && `The one of that name is at ${byName}.`,
    )
    return { text, meant: byName < 0 ? undefined : pointerOf([...path, byName, ...beyond]) }
  }
  const absent = `${named([...path, missing])} doesn't exist in the object`
  // A field that the kind has is no slip for another.
  const slip = situation.field([...path, missing]) ? undefined : nearest(missing, keysAt(holder, []))
  if (slip) return { text: `${absent}. Did you mean ${code(slip)}?`, meant: pointerOf([...path, slip, ...beyond]) }
  if (shapeAt(situation.shape, path)?.form === 'object' && !shapeAt(situation.shape, [...path, missing])) {
    const meant = nearest(
      missing,
      fieldsOf(shapeAt(situation.shape, path)).map(({ name }) => name),
    )
    const home = homeOf(situation, [...path, missing])
    const guess = meant ? `Did you mean ${code(meant)}?` : home && `There is one at ${code(pointerOf(home))}.`
    return { text: sentences(`${absent}, and ${article(situation.kind)} has no such field.`, guess) }
  }
  if (beyond.length > 0 && op === 'add')
    return {
      text: `${absent}, and a JSON patch creates no parents. Add ${code(pointerOf([...path, missing]))} itself, with all that belongs in it.`,
    }
  if (op !== 'replace' && op !== 'remove' && op !== 'test') return undefined
  return { text: `${absent}, and ${shown(op)} needs it to.` }
}

export const failedOperation: Rule = {
  id: 'patches/failed-operation',
  applies: (facts) => patchesWholeObject(facts) && typeof facts.write.refusal?.paths[0]?.[0] === 'number',
  async explain(situation) {
    const { hiddenCause, paths = [] } = situation.write.refusal ?? {}
    const index = paths[0]?.[0]
    if (typeof index !== 'number') return []
    const said = `The server doesn't say which operation failed: it is number ${index + 1}.`
    const pointer = textAt(situation.operations, [index, 'path'])
    if (!pointer?.startsWith('/'))
      return [
        hint([index], [said, 'Its `path` must be a JSON pointer, with a slash before each step: `/spec/replicas`.']),
      ]
    const found = missedPointer(situation, index, pointer)
    if (!found) return [hint([index], [hiddenCause])]
    const edit = found.meant === undefined ? undefined : respell(situation, [index, 'path'], found.meant)
    return [
      hint([index, 'path'], [said, found.text], await situation.offer('Mend the path', mended(situation, [edit]))),
    ]
  },
}

/** For a sentence: the keys or the items of a part that the one in its place lacks. */
function entriesLost(old: Json, added: Json): string[] {
  if (!Array.isArray(old))
    return keysAt(old, [])
      .filter((key) => valueAt(added, [key]) === undefined)
      .map(code)
  // An item may be repeated without its defaults, or under its name with other values.
  const repeats = (item: Json, other: Json): boolean =>
    differences(other, item).every(({ before }) => before === undefined) ||
    (textAt(item, ['name']) !== undefined && textAt(item, ['name']) === textAt(other, ['name']))
  return old.filter((item) => !itemsAt(added, []).some((other) => repeats(item, other))).map(shown)
}

/** The entries of an `add`, each as an operation of its own. */
const entrywise = (pointer: string, value: Json): JsonObject[] =>
  Array.isArray(value)
    ? value.map((item) => ({ op: 'add', path: `${pointer}/-`, value: item }))
    : Object.entries(isObject(value) ? value : {}).map(([key, entry]) => ({
        op: 'add',
        path: `${pointer}/${escaped(key)}`,
        value: entry,
      }))

async function replacingAddHints(situation: Updated, index: number): Promise<Hint[]> {
  const { operations } = situation
  const { op, path: pointer, value } = operations[index] ?? {}
  if (op !== 'add' || typeof value !== 'object' || typeof pointer !== 'string') return []
  const before = objectBefore(situation, index)
  const { path, rest } = follow(before, pointer)
  const old = valueAt(before, path)
  if (rest.length > 0 || isItem(path) || typeof old !== 'object') return []
  const lost = entriesLost(old, value)
  // A list that repeats some of the old items is meant as the whole.
  if (lost.length === 0 || (Array.isArray(old) && lost.length < old.length)) return []
  const text = `\`add\` doesn't merge: operation ${index + 1} replaced all of ${named(path)}, and ${listed(lost)} went with it.`
  const entries = entrywise(pointer, value)
  const later = operations.slice(index + 1)
  const better = textAt(entries, [0, 'path'])
  // An empty value is meant to clear the part, unless it only makes a parent for what follows.
  if (!better)
    return later.some((one) => textAt(one, ['path'])?.startsWith(`${pointer}/`))
      ? [hint([index, 'path'], [text, 'Leave this operation out where the part exists.'])]
      : []
  // Where the old entries can't stay beside the new, as with a probe's handlers, they had to go.
  const kept = await situation.trials.instead(
    sentAgain(situation, [...operations.slice(0, index), ...entries, ...later]),
  )
  const way = `To add one entry, make it the value, with the path ${code(better)}.`
  return kept?.accepted ? [hint([index, 'path'], [text, way])] : []
}

/** An `add` onto a map or list that has entries. */
export const replacingAdd: Rule<Updated> = {
  id: 'patches/replacing-add',
  applies: patchesWholeObject,
  async explain(situation) {
    const hints: Hint[] = []
    for (const index of situation.operations.slice(0, MOST_OPERATIONS).keys())
      hints.push(...(await replacingAddHints(situation, index)))
    return hints
  },
}

/** What the operations did and a rule of the server then changed. */
export const overruledOperation: Rule<Updated> = {
  id: 'patches/overruled-operation',
  applies: patchesWholeObject,
  explain(situation) {
    const { offered, result, shape, write } = situation
    const wasMeant = ({ from, before, after }: Difference): boolean => {
      const place = situation.inText(from)
      if (!place || from[0] === 'stringData' || (isBlank(before) && isBlank(after))) return false
      return before === undefined ? place[1] === 'path' : !isBlank(before) && !isRespelt(before, after)
    }
    return (isObject(offered) ? differences(content(offered), content(result), shape) : [])
      .filter(wasMeant)
      .flatMap(({ path, from, before, after }) => {
        const { reason, stage } = lastRuleAt(write, path) ?? {}
        if (!reason || isUnknownField(reason)) return []
        const did =
          before === undefined ? `removed ${named(path)}` : `set ${named(path)} to ${situation.show(path, before)}`
        const fate = after === undefined ? "isn't stored" : `is ${situation.show(path, after)}`
        // Decoding brings a part back empty, so what it holds now came later.
        const isRefilled =
          stage === 'decode' &&
          before === undefined &&
          write.trace.some((entry) => entry.stage === 'defaults' && startsWith(entry.path, path))
        const why = isRefilled ? 'The defaults fill it in again.' : reason
        return [hint(situation.inText(from), [`The patch ${did}, yet it ${fate}.`, why])]
      })
      .slice(0, MOST_OVERRULED)
  },
}

/** A removal moves the later items up, so a second index is off by one. */
export const shiftedIndex: Rule<Updated> = {
  id: 'patches/shifted-index',
  applies: patchesWholeObject,
  explain(situation) {
    /** For each list, the lowest index that was removed so far. */
    const lowest = new Map<string, number>()
    for (const [index, { op, path: pointer }] of situation.operations.slice(0, MOST_OPERATIONS).entries()) {
      const [whole, list = '', place] =
        (op === 'remove' && typeof pointer === 'string' && /^(.*)\/(\d+)$/.exec(pointer)) || []
      if (!whole) continue
      const earlier = lowest.get(list) ?? Infinity
      lowest.set(list, Math.min(earlier, Number(place)))
      if (earlier >= Number(place)) continue
      const before = objectBefore(situation, index)
      const { path } = follow(before, whole)
      const [removed, meant] = [before, situation.existing].map((object) => valueAt(object, path))
      if (!isItem(path) || meant === undefined || equal(removed, meant)) continue
      const text = `Operation ${index + 1} removed ${shownAgainst(removed, meant)}, not ${shownAgainst(meant, removed)}: an earlier removal had moved the items of ${named(parentOf(path))} up. Remove from the highest index down.`
      return [hint([index, 'path'], [text])]
    }
    return []
  },
}

/** A container's image without its tag or digest. */
export const programOf = (container: Json | undefined): string | undefined =>
  textAt(container, ['image'])?.replace(/(:[^/]*|@.*)$/, '')

/** An index that isn't that of the container which runs this image. */
export const wrongContainer: Rule<Updated> = {
  id: 'patches/wrong-container',
  applies: (facts) => patchesWholeObject(facts) && !facts.isCustom,
  explain: (situation) =>
    situation.changes.flatMap(({ path, from }) => {
      if (path.at(-1) !== 'image') return []
      const containers = itemsAt(situation.existing, from.slice(0, -2))
      const changed = valueAt(situation.result, parentOf(path))
      const meant = containers.findIndex((one) => programOf(one) === programOf(changed))
      if (meant < 0 || programOf(valueAt(situation.existing, parentOf(from))) === programOf(changed)) return []
      const text = `${named(parentOf(path))} is the container ${shown(valueAt(changed, ['name']))}. The one that ran this image, ${shown(valueAt(containers[meant], ['name']))}, is at index ${meant}. Guard the index with a \`test\` of the name.`
      return [hint(situation.inText(path), [text])]
    }),
}
