// JSON patches that fail, or that do more or less than their writer meant.
import { isObject, type JsonObject } from '../../values/json.ts'
import { valueAt } from '../../values/path.ts'
import { jsonPatch } from '../../patch/json-patch.ts'
import { content, isBlank, isRespelt, lastRuleAt } from '../asked.ts'
import { differences } from '../differences.ts'
import { code, listed, named, shown } from '../words.ts'
import { hint } from './advice.ts'
import type { Hint } from './hint.ts'
import { mended, respell } from './mend.ts'
import { nearest } from './nearest.ts'
import { escaped, follow, pointerOf } from './pointers.ts'
import type { Situation } from './situation.ts'

/** Each operation is replayed from the start, so only so many are looked at. */
const MOST_OPERATIONS = 50
const MOST_OVERRULED = 3

export async function failedOperationHints(situation: Situation): Promise<Hint[]> {
  const { write, existing } = situation
  const { hiddenCause, paths: [[index] = []] = [] } = write.refusal ?? {}
  if (!hiddenCause || typeof index !== 'number') return hiddenCause ? [hint(undefined, [hiddenCause])] : []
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
      ? await situation.offer('Mend the path', mended(situation, [respell(situation, [index, 'path'], better)]))
      : undefined
    return [hint([index, 'path'], [said, text], action)]
  }
  if (rest.length === 0)
    return op === 'test'
      ? advise(`It tests ${named(path)}, which is ${situation.show(path, holder)}.`)
      : [hint([index], [hiddenCause])]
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

/** An `add` onto a map or list that has entries. */
export function replacingAddHints({ step, write, existing }: Situation): Hint[] {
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
export function overruledOperationHints(situation: Situation): Hint[] {
  const { asked, offered, result, shape, write } = situation
  if (asked || !offered) return []
  return differences(content(offered), content(result!), shape)
    .filter(({ from, before, after }) => {
      const place = situation.inText(from)
      const isRemoved = before === undefined && place?.[1] === 'path'
      return (
        (isRemoved || (place && !isBlank(before) && !isRespelt(before, after))) && !(isBlank(before) && isBlank(after))
      )
    })
    .flatMap(({ path, from, before, after }) => {
      const { reason } = lastRuleAt(write, path) ?? {}
      if (!reason || reason.includes('no such field') || from[0] === 'stringData') return []
      const did =
        before === undefined ? `removed ${named(path)}` : `set ${named(path)} to ${situation.show(path, before)}`
      return [
        hint(situation.inText(from), [
          `The patch ${did}, yet it ${after === undefined ? "isn't stored" : `is ${situation.show(path, after)}`}.`,
          reason,
        ]),
      ]
    })
    .slice(0, MOST_OVERRULED)
}

/** A removal moves the later items up, so a second index is off by one. */
export function shiftedIndexHints({ step, write, existing }: Situation): Hint[] {
  if (step.verb !== 'json-patch' || !Array.isArray(write.submitted)) return []
  const operations = (write.submitted as JsonObject[]).slice(0, MOST_OPERATIONS)
  const removals = operations.map(({ op, path }) => (op === 'remove' ? /^(.*)\/(\d+)$/.exec(path as string) : null))
  for (const [index, removal] of removals.entries()) {
    const [pointer = '', list, place] = removal ?? []
    if (!removal || !removals.slice(0, index).some((one) => one && one[1] === list && Number(one[2]) < Number(place)))
      continue
    const before = jsonPatch(existing!, operations.slice(0, index))
    const { path } = follow(before, pointer)
    if (typeof path.at(-1) !== 'number') continue
    return [
      hint(
        [index, 'path'],
        [
          `Operation ${index + 1} removed ${shown(valueAt(before, path))}, not ${shown(valueAt(existing, path))}: an earlier removal had moved the items of ${named(path.slice(0, -1))} up. Remove from the highest index down.`,
        ],
      ),
    ]
  }
  return []
}
