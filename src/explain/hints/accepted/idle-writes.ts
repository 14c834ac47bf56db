// Writes that change nothing, or nothing but who owns a field.
import { equal } from '../../../values/json.ts'
import { isBlank, isRespelt } from '../../asked.ts'
import { parts, type Difference } from '../../differences.ts'
import { storageOf } from '../../effect.ts'
import { managersOf } from '../../owners.ts'
import { agree, code, listed, named } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'

/** `kubectl apply` says "configured" at every run, and nothing changes. */
export function perpetualDiffHints(situation: Situation): Hint[] {
  const { write } = situation
  if (
    !write.threeWay ||
    write.sent.length === 0 ||
    situation.changes.length > 0 ||
    !['unchanged', 'only-managed-fields'].includes(storageOf(write))
  )
    return []
  const { differences: found, reordered } = situation.comparison
  const stamp = ['metadata', 'creationTimestamp']
  const causes: Difference[] = [
    ...found.filter(({ before }) => before !== undefined),
    ...reordered,
    ...(situation.written(stamp) === null ? [{ path: stamp, from: stamp, before: null }] : []),
  ]
  const atomic = write.trace
    .filter(({ stage, after }) => stage === 'patch' && after === undefined)
    .filter(({ path }) => path.some(Number.isInteger))
  const told = causes.map(({ from, before, after }) =>
    from[0] === 'stringData'
      ? '`stringData` is never stored'
      : after === undefined
        ? `${named(from)} (${situation.show(from, before)}) isn't stored`
        : `${named(from)} reads back as ${isRespelt(before, after) ? code(`"${after as string}"`) : situation.show(from, after)}`,
  )
  const [replaced] =
    [...parts(write.threeWay.patch)].find(([path]) => situation.field(path)?.patchStrategy === 'replace') ?? []
  const why =
    told.length > 0
      ? listed(told)
      : atomic.length > 0
        ? `the server adds ${listed(atomic.map(({ path }) => named(path)))} to a list that kubectl sends whole`
        : replaced
          ? `${named(replaced)} is never merged, and kubectl sends it whole even when it is the same`
          : undefined
  return [
    hint(causes[0]?.from ?? (atomic[0] && situation.place(atomic[0].path)), [
      `kubectl says "configured", and will at every run, though ${write.stored ? 'only managedFields changed' : 'nothing was stored'}.`,
      why && `It finds a difference each time because ${why}.`,
      why &&
        (told.length > 0 || atomic.length > 0) &&
        (causes.length > 0 && causes.every(({ before }) => isBlank(before))
          ? `Leave ${agree(causes, 'it', 'them')} out.`
          : causes[0]?.from[0] === 'stringData'
            ? 'Write the values under `data` to end that.'
            : 'Write the manifest as the server stores it.'),
      told.length + atomic.length === 0 && replaced && 'That does no harm, and no wording of the manifest ends it.',
    ]),
  ]
}

export function idleWriteHints({ write, step, existing, result }: Situation): Hint[] {
  const storage = storageOf(write)
  if (storage === 'unchanged' && step.verb === 'put' && !step.subresource) {
    const count = write.trace.filter(({ stage, before }) => stage === 'defaults' && before === undefined).length
    if (count === 0) return []
    return [
      hint(undefined, [
        `Nothing was stored: once the server has filled in ${count} ${count === 1 ? 'default' : 'defaults'}, this is the existing object. A controller that compares without them sends this in every round.`,
      ]),
    ]
  }
  if (managersOf(existing).length > 0 && managersOf(result!).length === 0)
    return [
      hint(
        ['metadata', 'managedFields'],
        [
          'This wiped the record of who owns what. Nothing is tracked until the next server-side apply, which finds every field owned by `before-first-apply`.',
        ],
      ),
    ]
  if (step.verb !== 'server-side-apply') return []
  if (write.sent.length > 1)
    return [
      hint(undefined, [
        'kubectl also moved the fields of the earlier client-side apply to this field manager, so leaving one out will now remove it.',
      ]),
    ]
  if (storage !== 'only-managed-fields') return []
  const [before, after] = [existing, result!].map((object) =>
    managersOf(object).map(({ name, fields }) => [name, fields.toJson()]),
  )
  if (equal(before, after))
    return [
      hint(undefined, [
        'No field changed, yet the object got a new resourceVersion, since this release stores the new time in managedFields. A controller that applies on every change wakes itself for ever.',
      ]),
    ]
  const others = managersOf(result!).filter(
    ({ name, subresource }) => name !== write.sent[0]!.request.fieldManager && !subresource,
  )
  return others.length === 0
    ? []
    : [
        hint(undefined, [
          `Only ownership changed. A value that ${listed(others.map(({ name }) => code(name)))} had set too is now shared: changing it will conflict, and leaving it out won't remove it.`,
        ]),
      ]
}
