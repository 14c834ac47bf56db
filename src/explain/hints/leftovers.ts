// What an update left in place though the manifest lacks it, and what it undid without being asked.
import { equal, isObject, own, type Json, type JsonObject } from '../../field/json.ts'
import { pathText, startsWith, valueAt, type Path } from '../../field/path.ts'
import { STAGES } from '../../server/trace.ts'
import { content, defaulted, isBlank, isMerged, lastRuleAt } from '../asked.ts'
import { counterpart, differences, withValue, type Difference } from '../differences.ts'
import { droppedOf } from '../marks.ts'
import { elementsAt } from '../owners.ts'
import { agree, code, listed, named, shown } from '../words.ts'
import { grouped, hint } from './advice.ts'
import type { Hint } from './hint.ts'
import type { Scene } from './scene.ts'
import { whyKept } from './unwritten.ts'

const MOST_KEPT = 40
/** Fields whose neighbour takes its default from them. */
const DERIVED_FROM = new Map<unknown, string>([
  ['port', 'targetPort'],
  ['image', 'imagePullPolicy'],
])
const USER_MAPS = /^(annotations|labels|data|nodeSelector)$/
const CONTROL_PLANE = /^(kube-(controller-manager|scheduler|apiserver)|kubelet)$/
const CONTROL_PLANE_FIELDS =
  /\.serviceAccount$|\.finalizers|kubernetes\.io\/(revision|metadata\.name|bind-completed|bound-by-controller)$|template\.generation$|(controller-uid|job-name)$/

const isApply = ({ step, write }: Scene): boolean =>
  isMerged(write) && (step.verb === 'apply' || step.verb === 'server-side-apply') && !step.subresource
const isOutsideStatus = ({ path }: { path: Path }): boolean => path[0] !== 'status'

/** A map of the user's own keys that only one side has, as its entries. */
function byKey(whole: Difference): Difference[] {
  const { path, from, before, after } = whole
  const map = before === undefined ? after : after === undefined ? before : undefined
  if (!isObject(map) || !USER_MAPS.test(`${path.at(-1)}`)) return [whole]
  return Object.keys(map).map((key) => ({
    path: [...path, key],
    from: [...from, key],
    before: valueAt(before, [key]),
    after: valueAt(after, [key]),
  }))
}

function nameOf(path: Path, value: Json | undefined): string {
  const parent = path.slice(0, -1)
  if (USER_MAPS.test(`${parent.at(-1)}`)) return `${code(path.at(-1)!)} in ${named(parent)}`
  return typeof path.at(-1) === 'number'
    ? `${shown(valueAt(value, ['name']) ?? value)} in ${named(parent)}`
    : named(path)
}

/** What the result has beyond the manifest with its defaults, or in place of such a default. */
function surplus({ asked, resource, write, result, shape }: Scene): Difference[] {
  const fresh = asked && defaulted(asked, resource!, write.release)
  return fresh
    ? differences(content(fresh), content(result!), shape).filter((one) => isOutsideStatus(one) && !isBlank(one.after))
    : []
}

function stringDataHints(scene: Scene): Hint[] {
  const { asked, result, resource, write } = scene
  if (resource!.id !== 'Secret' || !(asked?.stringData ?? write.threeWay?.lastApplied?.stringData)) return []
  const isNamed = (key: string): boolean =>
    [asked!.data, asked!.stringData].some((map) => isObject(map) && own(map, key) !== undefined)
  const stale = Object.keys((result!.data as JsonObject | undefined) ?? {}).filter(
    (key) => !isNamed(key) && scene.strangers(['data', key]).length === 0,
  )
  if (stale.length === 0) return []
  return [
    hint(
      ['stringData'],
      [
        `${listed(stale.map(code))} ${agree(stale, 'is', 'are')} still in \`data\`.`,
        '`stringData` is only copied into `data` and never stored, so taking a key out of it removes nothing. Keep the keys under `data` to have them removed.',
      ],
    ),
  ]
}

/** A field that this applier had set, left out now, and that a rule of the server put back. */
function restoredHints(scene: Scene, extra: Difference[]): Hint[] {
  const { write, existing } = scene
  const restored = extra.filter(({ path, after }) => {
    const former = scene.formerly(path)
    const wasRemoved = write.trace.some(
      (entry) =>
        (entry.stage === 'patch' || entry.stage === 'apply') && entry.after === undefined && equal(entry.path, path),
    )
    return (
      wasRemoved &&
      typeof path.at(-1) === 'string' &&
      former &&
      equal(valueAt(existing, former), after) &&
      lastRuleAt(write, path)
    )
  })
  return restored.map(({ path, after }) =>
    hint(scene.place(path), [
      `You took ${named(path)} out, and it is still ${scene.show(path, after)}.`,
      lastRuleAt(write, path)!.reason,
      path.at(-1) === 'serviceAccountName' && 'Name another account, such as `default`, or empty both fields.',
    ]),
  )
}

/** Whether a value of the existing object is just what the defaults gave it. */
function wasDefault({ existing, resource, write }: Scene, path: Path): boolean {
  const refilled = defaulted(withValue(existing, path, undefined) as JsonObject, resource!, write.release)
  return equal(valueAt(refilled, path), valueAt(existing, path))
}

/** Whether a person or a tool put it there, as opposed to the control plane. `path` is in the existing object. */
function isStray(scene: Scene, path: Path): boolean {
  const { existing, fieldManager, kind } = scene
  if (CONTROL_PLANE_FIELDS.test(pathText(path)) || wasDefault(scene, path)) return false
  if (!valueAt(existing, ['metadata', 'managedFields']))
    return kind !== 'Pod' && (typeof path.at(-1) === 'number' || path.some((step) => USER_MAPS.test(`${step}`)))
  return scene.owners(path).some(({ name }) => name !== fieldManager && !CONTROL_PLANE.test(name))
}

const stickyHint = (scene: Scene, { path, before, after }: Difference): Hint =>
  hint(scene.place(path), [
    `${named(path)} is still ${shown(after)}, where a new object would get ${shown(before)}.`,
    'A default is filled in once and stored, and later writes keep it. Set the field yourself.',
  ])

export function leftoverHints(scene: Scene): Hint[] {
  if (!isApply(scene)) return []
  const { write, existing, result, shape, asked } = scene
  const secret = stringDataHints(scene)
  if (secret.length > 0) return secret
  const extra = surplus(scene).filter(
    ({ path }) => (scene.written(path) ?? undefined) === undefined || equal(scene.written(path), []),
  )
  const kept = extra
    .filter(
      ({ path }) => !lastRuleAt(write, path) && scene.formerly(path) && !(path[0] === 'data' && asked!.stringData),
    )
    .flatMap(byKey)
    .slice(0, MOST_KEPT)
  const strays = kept.filter(({ path }) => isStray(scene, scene.formerly(path)!))
  const changed = differences(content(existing!), content(result!), shape)
  const sticky = kept.filter(
    ({ path, before }) =>
      !isBlank(before) &&
      changed.some((one) => startsWith(one.path, path.slice(0, -1))) &&
      wasDefault(scene, scene.formerly(path)!),
  )
  return [
    ...restoredHints(scene, extra),
    ...grouped(strays, ({ path }) => whyKept(scene, scene.formerly(path)!)).map((group) => {
      const names = group.map(({ path, after }) => nameOf(path, after))
      const state = agree(names, "isn't in the manifest, and is", "aren't in the manifest, and are")
      return hint(scene.place(group[0]!.path), [
        `${listed(names)} ${state} still there.`,
        whyKept(scene, scene.formerly(group[0]!.path)!),
      ])
    }),
    ...sticky.map((one) => stickyHint(scene, one)),
  ]
}

/** A default that was worked out from a field which a patch has now changed. */
export function patchedDefaultHints(scene: Scene): Hint[] {
  const { existing, result, shape, step, resource, write } = scene
  if (!step.verb.endsWith('-patch') || resource!.custom) return []
  return differences(content(existing!), content(result!), shape).flatMap(({ path, from }) => {
    const key = DERIVED_FROM.get(path.at(-1))
    if (!key) return []
    const [now, former] = [
      [...path.slice(0, -1), key],
      [...from.slice(0, -1), key],
    ]
    const value = valueAt(result, now)
    if (
      value === undefined ||
      scene.written(now) !== undefined ||
      !equal(value, valueAt(existing, former)) ||
      !wasDefault(scene, former)
    )
      return []
    const fresh = valueAt(defaulted(withValue(result, now, undefined) as JsonObject, resource!, write.release), now)
    return equal(fresh, value) ? [] : [stickyHint(scene, { path: now, from: former, before: fresh, after: value })]
  })
}

/** Values of other writers that a manifest overwrote, and values that fell back to a default. */
export function undoneHints(scene: Scene): Hint[] {
  const { existing, result, shape, step, write } = scene
  if (step.verb.endsWith('-patch') || step.subresource) return []
  const changes = differences(content(existing!), content(result!), shape)
    .flatMap(byKey)
    .filter((one) => isOutsideStatus(one) && one.before !== undefined && !CONTROL_PLANE_FIELDS.test(pathText(one.path)))
  const isReset = ({ path, after }: Difference): boolean =>
    after !== undefined &&
    scene.written(path) === undefined &&
    lastRuleAt(write, path)?.stage === 'defaults' &&
    lastRuleAt(write, path)!.before === undefined &&
    (isMerged(write) || path.at(-1) === 'replicas')
  const resets = changes.filter(isReset).map(({ path, from, before, after }) => {
    const setBy = scene.strangers(from)
    const how = write.threeWay
      ? '`kubectl apply` deletes a field that the last apply had and this one lacks, whoever has changed it since'
      : isMerged(write)
        ? 'Server-side apply removes a field that its only owner leaves out'
        : 'A PUT drops what it leaves out'
    return hint(scene.place(path), [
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
      scene.strangers(one.from).length > 0 &&
      (one.after === undefined ? !lastRuleAt(write, one.path) : scene.written(one.path) !== undefined),
  )
  const undone = grouped(overwritten, ({ from }) => scene.strangers(from).join()).flatMap((group) => {
    const [{ path, from, before, after }] = group as [Difference]
    const isScale = scene.owners(from).some(({ subresource }) => subresource === 'scale')
    const lastApplied = write.threeWay?.lastApplied
    // Changing a value on purpose is no surprise; losing one, or setting it back, is.
    const isRevert =
      lastApplied && equal(valueAt(lastApplied, counterpart(path, result, lastApplied, shape) ?? [-1]), after)
    if (!isScale && !isRevert && !step.force && group.every((one) => one.after !== undefined)) return []
    const who = listed(scene.strangers(from).map(code))
    const what =
      group.length === 1 && after !== undefined
        ? `${who} had set ${named(path)} to ${scene.show(path, before)}, and this write puts it at ${scene.show(path, after)}.`
        : `This write ${group.every((one) => one.after === undefined) ? 'removes' : 'undoes'} ${listed(group.map((one) => nameOf(one.from, one.before)))}, which ${who} had set.`
    const why = isScale
      ? 'A manifest that names `replicas` resets the count each time; leave the field to the autoscaler.'
      : isMerged(write)
        ? 'If that writer is a controller, it will set its own value again.'
        : 'A PUT replaces the whole object, with no regard for who set what.'
    return [hint(scene.place(from, existing), [what, why])]
  })
  return [...resets, ...undone]
}

const isGranular = ({ existing, shape }: Scene, path: Path): boolean =>
  elementsAt(existing, path, shape).length === path.length

/** What the existing object lost to a rule or to a merge's own habits, and what a PUT was spared. */
export function sideEffectHints(scene: Scene): Hint[] {
  const { write, step, existing, result, shape } = scene
  const dropped = droppedOf(write)
  const cleared = dropped.filter(
    ({ fate, value, path, reason }) =>
      reason !== STAGES.storage &&
      (fate === 'cleared' || fate === 'released') &&
      !isBlank(value) &&
      scene.written(path, existing) === undefined &&
      counterpart(path, existing, result, shape),
  )
  const retained = dropped.filter(({ fate, path }) => {
    const [lastApplied, holder] = [
      write.threeWay?.lastApplied,
      path.slice(0, typeof path.at(-2) === 'number' ? -2 : -1),
    ]
    return (
      fate === 'removed' &&
      lastApplied &&
      scene.field(holder)?.patchStrategy?.includes('retainKeys') &&
      typeof path.at(-1) === 'string' &&
      valueAt(lastApplied, path) === undefined
    )
  })
  const unapplied =
    step.verb === 'server-side-apply'
      ? dropped.filter(({ fate, path }) => fate === 'removed' && isGranular(scene, path))
      : []
  const isPut = write.sent[0]?.request.method === 'PUT' && !step.subresource
  const carried = isPut
    ? scene.marks.filter(({ path, origin }) => origin === 'kept' && /nodePort$|clusterIP$/i.test(pathText(path)))
    : []
  const redrawn = differences(existing, result, shape).filter(
    ({ path, before, after }) =>
      before && after && /nodePort$/i.test(pathText(path)) && scene.written(path) === undefined,
  )
  const about = (
    group: { path: Path }[],
    within: typeof result | null,
    text: (names: string) => (string | undefined)[],
  ): Hint[] =>
    group.length > 0
      ? [
          hint(
            scene.place(group[0]!.path, within),
            text(listed(group.map(({ path }) => `${named(path)} (${scene.show(path, valueAt(within, path))})`))),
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
    ]),
    ...about(carried, result, (names) => [
      `A PUT replaces the whole object, yet ${names} stayed: the server carries over what it allocated to a Service.`,
    ]),
  ]
}
