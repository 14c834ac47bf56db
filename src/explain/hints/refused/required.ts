// A field that the server needs and doesn't find.
import type { FieldError } from '../../../errors/field-error.ts'
import { isObject } from '../../../values/json.ts'
import { valueAt } from '../../../values/path.ts'
import { isBlank } from '../../asked.ts'
import { agree, code, listed, named, shown } from '../../words.ts'
import { hint, verbWorks } from '../advice.ts'
import { schemaAt } from '../definition.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'

function removalCause({ step, write }: Situation): string | undefined {
  if (step.verb === 'merge-patch')
    return 'A merge patch deletes what it sets to `null` and replaces each list whole, so its items must be complete.'
  if (step.verb === 'server-side-apply')
    return 'Server-side apply removes what this field manager applied before and now leaves out. Send all of its fields each time, or use another manager for a partial change.'
  if (write.threeWay)
    return '`kubectl apply` deletes what the last apply had and this manifest lacks, so it needs the whole manifest.'
  return write.sent[0]?.request.method === 'PUT'
    ? 'A PUT replaces the whole object, also what the server had filled in.'
    : undefined
}

/** The existing object had it, and this write takes it away. The other errors then mostly follow from that. */
export async function removedRequiredHints(situation: Situation): Promise<Hint[]> {
  const { existing, result, write, step } = situation
  const removed = (write.refusal?.errors ?? [])
    .filter(({ type, path }) => type === 'FieldValueRequired' && isBlank(valueAt(result, path)))
    .map(({ path }) => path)
    .filter(
      (path) =>
        path.length > 0 &&
        situation.written(path) === undefined &&
        !isBlank(valueAt(existing, situation.formerly(path) ?? [-1])),
    )
  if (removed.length === 0) return []
  const action =
    write.threeWay || step.verb === 'server-side-apply'
      ? undefined
      : await situation.otherVerb(['apply', 'strategic-patch'])
  const said = `The existing object has ${listed(removed.map(named))}, and this write removes ${agree(removed.map(named), 'it', 'them')}.`
  return [hint(situation.place(removed[0]!), [said, removalCause(situation), verbWorks(action)], action)]
}

/** A strategic patch whose item matched none, and so became a new, incomplete one. */
export function addedItemHint(situation: Situation, { type, path }: FieldError): Hint | undefined {
  if (type !== 'FieldValueRequired' || situation.step.verb !== 'strategic-patch' || situation.formerly(path))
    return undefined
  const list = path.slice(0, path.findLastIndex(Number.isInteger))
  const [key, items] = [situation.field(list)?.mergeKey, valueAt(situation.existing, list)]
  if (!key || !Array.isArray(items)) return undefined
  const names = items.map((item) => shown(valueAt(item, [key])))
  return hint(situation.place(path), [
    `The patch adds a new item to ${named(list)}, since its ${code(key)} matches none there: the existing ${agree(names, 'one is', 'ones are')} ${listed(names)}.`,
  ])
}

export function missingFieldHint(situation: Situation, { type, path, detail }: FieldError): Hint | undefined {
  const [key, parent] = [path.at(-1), path.slice(0, -1)]
  if (type !== 'FieldValueRequired' || typeof key !== 'string' || detail) return undefined
  const [written, place] = [situation.written(path), situation.place(path)]
  if (written !== undefined)
    return isBlank(written) ? hint(place, [`${named(path)} is ${shown(written)}, which counts as not set.`]) : undefined
  if (valueAt(situation.asked, parent) === null && typeof parent.at(-1) === 'number')
    return hint(parent, [
      `${named(parent)} is null, as a dash with nothing after it is, and counts as an empty item. Take it out.`,
    ])
  const [before, after] = [-1, 1].map(
    (step) =>
      typeof parent.at(-1) === 'number' && situation.written([...parent.slice(0, -1), Number(parent.at(-1)) + step]),
  )
  const isSplit = [before, after].some(
    (item) =>
      item &&
      valueAt(item, [key]) !== undefined &&
      Object.keys(situation.written(parent) ?? {}).every((own) => valueAt(item, [own]) === undefined),
  )
  if (isSplit)
    return hint(place, [
      `${named(parent)} has no ${code(key)}, and its neighbour has. Each dash starts a new item: if these are one, take a dash out.`,
    ])
  const required = schemaAt(situation, parent)?.required as string[] | undefined
  if (required)
    return hint(place, [
      `The CRD requires ${listed(required.map(code))} in ${named(parent)}, and gives ${code(key)} no default.`,
      valueAt(situation.existing, parent) !== undefined &&
        valueAt(situation.existing, path) === undefined &&
        !parent.some(Number.isInteger) &&
        `The existing object was stored without it, under a laxer schema. Any change inside ${named(parent)} must now add it.`,
    ])
  const holder = situation.written(parent)
  if (!isObject(holder) || !situation.field(path)) return undefined
  const [others, choices] = [Object.keys(holder).map(code), situation.field(path)!.enum?.map(shown)]
  return hint(place, [
    `${named(parent)} ${others.length > 0 ? `has only ${listed(others)}` : 'is empty'}, and ${code(key)} has no default.`,
    `Add it${choices ? `: ${listed(choices, 'or')}` : ''}${others.length === 0 && parent.length > 3 ? `, or leave ${named(parent)} out` : ''}.`,
  ])
}

/** A part of a manifest, applied to an object that doesn't exist. */
export function partialCreateHints({ existing, step, write, kind, asked }: Situation): Hint[] {
  const missing = (write.refusal?.errors ?? []).filter(
    ({ type, path }) => type === 'FieldValueRequired' && path.length > 0 && valueAt(asked, path) === undefined,
  )
  if (
    existing ||
    !step.verb.endsWith('apply') ||
    missing.length < 2 ||
    !missing.some(({ path }) => path.at(-1) === 'selector')
  )
    return []
  const { name, namespace } = write.address!
  return [
    hint(
      ['metadata', 'name'],
      [
        `There is no ${kind} ${code(name)} in ${code(namespace!)}, so this apply would create one, and that takes ${listed(missing.map(({ path }) => named(path)))}.`,
        'If it is meant to change an existing one, check the name and the namespace.',
      ],
    ),
  ]
}
