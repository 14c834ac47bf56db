// What an update undid or cleared without being asked to.
import { equal } from '../../../values/json.ts'
import { pathText, valueAt, type Path } from '../../../values/path.ts'
import { STAGES } from '../../../provenance/trace.ts'
import { isBlank, isMerged, lastRuleAt } from '../../asked.ts'
import { counterpart, type Difference } from '../../differences.ts'
import { droppedOf } from '../../marks.ts'
import { elementsAt } from '../../owners.ts'
import { code, listed, named, shown } from '../../words.ts'
import { grouped, hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import { keysOf } from '../merge-keys.ts'
import type { Situation } from '../situation.ts'
import { byKey, CONTROL_PLANE_FIELDS, isOutsideStatus, nameOf, wasDefault } from './leftovers.ts'

/** A part that is removed whole and had several writers, as the pieces of each. */
function byOwner(situation: Situation, whole: Difference): Difference[] {
  const { path, from, before, after } = whole
  const isShared = after === undefined && before && typeof before === 'object' && situation.owners(from).length > 1
  if (!isShared || situation.otherWriters(from).length > 0 || !isGranular(situation, from)) return [whole]
  const steps: Path = Array.isArray(before) ? [...before.keys()] : Object.keys(before)
  return steps.flatMap((step) =>
    byOwner(situation, { path: [...path, step], from: [...from, step], before: valueAt(before, [step]) }),
  )
}

/** `path` is in the existing object. */
function whyUndone(situation: Situation, path: Path): string {
  if (!isMerged(situation.write)) return 'A PUT replaces the whole object, with no regard for who set what.'
  const around = path.map((_, at) => path.slice(0, at + 1))
  const emptied = around.find((part) =>
    [null, [], ''].some((blank) => equal(situation.written(part, situation.existing), blank)),
  )
  if (emptied)
    return `${shown(situation.written(emptied, situation.existing))} at ${named(emptied)} is an order to empty it, at every apply. Leave the field out.`
  if (
    situation.write.threeWay &&
    situation.written(path, situation.existing) === undefined &&
    typeof path.at(-1) === 'string' &&
    valueAt(situation.write.threeWay.lastApplied, path) !== undefined
  )
    return '`kubectl apply` deletes what the last apply had and this one lacks, and all who apply an object share one such record. Keep it in one manifest.'
  const gone = around
    .slice(0, -1)
    .find((part) => situation.changes.some(({ from, after }) => after === undefined && equal(from, part)))
  if (gone && situation.write.threeWay)
    return `The last apply had ${named(gone)} and this one lacks it, so kubectl deletes all of it, with what others put there.`
  const atom = around.findLast((part) => isGranular(situation, part))
  if (situation.step.verb === 'server-side-apply' && atom && atom.length < path.length)
    return `${named(atom)} is atomic, so whoever takes it over replaces it whole. Repeat all that should stay.`
  const whole = around.find((part) => typeof path[part.length] === 'number' && keysOf(situation, part).length === 0)
  return whole && !situation.field(whole)?.patchStrategy
    ? `${named(whole)} has no merge key here, so the list in the manifest replaces it whole. Add to it what should stay.`
    : 'Each apply puts back what the manifest says, so make the change there, or leave the field out. A controller will set its own value again.'
}

/** Values of other writers that a manifest overwrote, and values that fell back to a default. */
export function undoneHints(situation: Situation): Hint[] {
  const { existing, result, shape, step, write } = situation
  if (step.verb.endsWith('-patch') || step.subresource) return []
  const changes = situation.changes
    .flatMap(byKey)
    .flatMap((change) => byOwner(situation, change))
    .filter(
      (one) =>
        isOutsideStatus(one) &&
        one.before !== undefined &&
        (one.path[1] === 'finalizers' || !CONTROL_PLANE_FIELDS.test(pathText(one.path))),
    )
  const isReset = ({ path, from, after }: Difference): boolean =>
    after !== undefined &&
    situation.written(path) === undefined &&
    lastRuleAt(write, path)?.stage === 'defaults' &&
    lastRuleAt(write, path)!.before === undefined &&
    (isMerged(write) || path.at(-1) === 'replicas' || !wasDefault(situation, from))
  const resets = changes.filter(isReset).map(({ path, from, before, after }) => {
    const setBy = situation.otherWriters(from)
    const emptied = path.map((_, at) => path.slice(0, at)).find((part) => equal(situation.written(part), []))
    if (emptied)
      return hint(situation.place(emptied), [
        `An empty ${named(emptied)} counts as none, so it is back at its default.`,
        lastRuleAt(write, path)!.reason,
      ])
    const how = write.threeWay
      ? '`kubectl apply` deletes a field that the last apply had and this one lacks, whoever has changed it since'
      : isMerged(write)
        ? 'Server-side apply removes a field that its only owner leaves out'
        : 'A PUT drops what it leaves out'
    return hint(situation.place(path), [
      `${named(path)} went from ${shown(before)}${setBy.length > 0 ? `, set by ${listed(setBy.map(code))},` : ''} back to its default, ${shown(after)}.`,
      `${how}.`,
      write.threeWay &&
        path.at(-1) === 'replicas' &&
        'To hand it to an autoscaler without this dip, first take it out of the annotation with `kubectl apply edit-last-applied`.',
    ])
  })
  const overwritten = changes.filter(
    (one) =>
      !isReset(one) &&
      situation.otherWriters(one.from).length > 0 &&
      (situation.written(one.path) !== undefined || (one.after === undefined && !lastRuleAt(write, one.path))),
  )
  const undone = grouped(overwritten, ({ from }) => situation.otherWriters(from).join()).flatMap((group) => {
    const [{ path, from, before, after }] = group as [Difference]
    const isScale = situation.owners(from).some(({ subresource }) => subresource === 'scale')
    const lastApplied = write.threeWay?.lastApplied
    // Changing a value on purpose is no surprise; losing one, or setting it back, is.
    const isRevert =
      lastApplied && equal(valueAt(lastApplied, counterpart(path, result, lastApplied, shape) ?? [-1]), after)
    if (!isScale && !isRevert && !step.force && group.every((one) => one.after !== undefined && one.after !== null))
      return []
    const who = listed(situation.otherWriters(from).map(code))
    const what =
      group.length === 1 && after !== undefined && after !== null
        ? situation.show(path, before) === situation.show(path, after)
          ? `This write overwrites ${named(path)}, which ${who} had set.`
          : `${who} had set ${named(path)} to ${situation.show(path, before)}, and this write puts it at ${situation.show(path, after)}.`
        : `This write ${group.every((one) => (one.after ?? null) === null) ? 'removes' : 'undoes'} ${listed(group.map((one) => nameOf(one.from, one.before)))}, which ${who} had set.`
    const why = isScale
      ? 'A manifest that names `replicas` resets the count each time; leave the field to the autoscaler.'
      : whyUndone(situation, from)
    return [hint(situation.place(from, existing), [what, why])]
  })
  // With no managedFields there is no telling whose they were.
  const lost = changes.filter(({ path, after }) => after === undefined && !lastRuleAt(write, path))
  if (lost.length > 0 && !isMerged(write) && !valueAt(existing, ['metadata', 'managedFields']))
    undone.push(
      hint(situation.place(lost[0]!.from, existing), [
        `This write removes ${listed(lost.map(({ from, before }) => nameOf(from, before)))}: a PUT replaces the whole object. Repeat what should stay.`,
      ]),
    )
  return [...resets, ...undone]
}

const isGranular = ({ existing, shape }: Situation, path: Path): boolean =>
  elementsAt(existing, path, shape).length === path.length

/** A Service's port that got both another name and another number, as a change of its node port. */
function exchangedPort({ changes, kind }: Situation): Difference[] {
  const ports = kind === 'Service' ? changes.filter(({ path }) => path.length === 3 && path[1] === 'ports') : []
  const [gone, added] = [ports.find(({ after }) => !after), ports.find(({ before }) => !before)]
  if (ports.length !== 2 || !gone || !added) return []
  const [before, after] = [gone.before, added.after].map((port) => valueAt(port, ['nodePort']))
  return before === after
    ? []
    : [{ path: [...added.path, 'nodePort'], from: [...gone.from, 'nodePort'], before, after }]
}

/** What the existing object lost to a rule or to a merge's own habits, and what a PUT was spared. */
export function sideEffectHints(situation: Situation): Hint[] {
  const { write, step, existing, result, shape } = situation
  const dropped = situation.changes.some(({ after }) => after === undefined) ? droppedOf(write) : []
  const cleared = dropped.filter(
    ({ fate, value, path, reason }) =>
      reason !== STAGES.storage &&
      (fate === 'cleared' || fate === 'released') &&
      !isBlank(value) &&
      situation.written(path, existing) === undefined &&
      counterpart(path, existing, result, shape),
  )
  const retained = dropped.filter(({ fate, path }) => {
    const [lastApplied, holder] = [
      write.threeWay?.lastApplied,
      path.slice(0, typeof path.at(-2) === 'number' ? -2 : -1),
    ]
    return (
      fate === 'removed' &&
      write.threeWay &&
      situation.field(holder)?.patchStrategy?.includes('retainKeys') &&
      typeof path.at(-1) === 'string' &&
      valueAt(lastApplied, path) === undefined
    )
  })
  const unapplied =
    step.verb === 'server-side-apply'
      ? dropped.filter(({ fate, path }) => fate === 'removed' && isGranular(situation, path))
      : []
  const isPut = write.sent[0]?.request.method === 'PUT' && !step.subresource
  const carried = isPut
    ? write.trace.filter(
        ({ path, before, after }) =>
          before === undefined &&
          /nodePort$|^clusterIP$/i.test(`${path.at(-1)}`) &&
          equal(after, valueAt(existing, situation.formerly(path) ?? [-1])),
      )
    : []
  const redrawn = [...situation.changes, ...exchangedPort(situation)].filter(
    ({ path, before, after }) =>
      before && after && /nodePort$/i.test(pathText(path)) && situation.written(path) === undefined,
  )
  const about = (
    group: { path: Path }[],
    within: typeof result | null,
    text: (names: string) => (string | undefined)[],
  ): Hint[] =>
    group.length > 0
      ? [
          hint(
            situation.place(group[0]!.path, within),
            text(listed(group.map(({ path }) => `${named(path)} (${situation.show(path, valueAt(within, path))})`))),
          ),
        ]
      : []
  return [
    ...about(redrawn, result, (names) => [
      `The server drew ${names} anew, in place of ${listed(redrawn.map(({ before }) => shown(before)))}. Clients of the old port lose it: name it in the manifest to keep it.`,
    ]),
    ...grouped(
      cleared.filter(
        ({ path }) => !redrawn.some(({ from }) => equal(from, path)) && valueAt(result, path) === undefined,
      ),
      ({ reason }) => reason.split(':')[0]!,
    ).flatMap((group) =>
      about(group, existing, (names) => [`The existing object lost ${names}.`, group.at(-1)!.reason]),
    ),
    ...about(retained, existing, (names) => [
      `kubectl removed ${names}, though no apply had set it: its patch lists the keys to keep there (\`$retainKeys\`). Server-side apply has no such thing.`,
    ]),
    ...about(unapplied, existing, (names) => [
      `This removed ${names}. A server-side apply is all that its field manager wants, so what that manager owned and now leaves out goes.`,
      write.sent.length > 1 ? 'kubectl had just handed it the fields of the earlier client-side apply.' : undefined,
    ]),
    ...about(carried, result, (names) => [
      `A PUT replaces the whole object, yet ${names} stayed: the server carries over what it allocated to a Service.`,
    ]),
  ]
}
