// What an update left in place though the manifest lacks it.
import { equal, isObject, own, type Json, type JsonObject } from '../../../values/json.ts'
import { pathText, startsWith, valueAt, type Path } from '../../../values/path.ts'
import { STAGES, type TraceEntry } from '../../../provenance/trace.ts'
import { content, defaulted, isBlank, isMerged, lastRuleAt } from '../../asked.ts'
import { counterpart, differences, withValue, type Difference } from '../../differences.ts'
import { agree, code, listed, named, shown } from '../../words.ts'
import { grouped, hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'
import { whyKept } from '../unwritten.ts'

const MOST_KEPT = 40
/** Fields whose neighbour takes its default from them. */
const DERIVED_FROM = new Map<unknown, string>([
  ['port', 'targetPort'],
  ['image', 'imagePullPolicy'],
])
/** What an item is known by. A mount's name is that of its volume. */
const ITEM_KEYS = ['mountPath', 'name']
const USER_MAPS = /^(annotations|labels|data|nodeSelector)$/
const CONTROL_PLANE = /^(kube-(controller-manager|scheduler|apiserver)|kubelet)$/
export const CONTROL_PLANE_FIELDS =
  /\.serviceAccount$|\.finalizers|kubernetes\.io\/(revision|metadata\.name|bind-completed|bound-by-controller)$|template\.generation$|(controller-uid|job-name)$/

const isApply = ({ step, write }: Situation): boolean =>
  isMerged(write) && (step.verb === 'apply' || step.verb === 'server-side-apply') && !step.subresource
export const isOutsideStatus = ({ path }: { path: Path }): boolean => path[0] !== 'status'

/** A map of the user's own keys that only one side has, as its entries. */
export function byKey(whole: Difference): Difference[] {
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

export function nameOf(path: Path, value: Json | undefined): string {
  const parent = path.slice(0, -1)
  if (USER_MAPS.test(`${parent.at(-1)}`)) return `${code(path.at(-1)!)} in ${named(parent)}`
  return typeof path.at(-1) === 'number'
    ? `${shown(ITEM_KEYS.map((key) => valueAt(value, [key])).find(Boolean) ?? value)} in ${named(parent)}`
    : named(path)
}

/** What the result has beyond the manifest with its defaults, or in place of such a default. */
function surplus({ asked, resource, write, result, shape }: Situation): Difference[] {
  const fresh = asked && defaulted(asked, resource!, write.release)
  return fresh
    ? differences(content(fresh), content(result!), shape).filter(
        (one) =>
          isOutsideStatus(one) && (typeof one.after === 'object' ? !isBlank(one.after) : one.after !== undefined),
      )
    : []
}

function stringDataHints(situation: Situation): Hint[] {
  const { asked, result, resource, write } = situation
  if (resource!.id !== 'Secret' || !(asked?.stringData ?? write.threeWay?.lastApplied?.stringData)) return []
  const isNamed = (key: string): boolean =>
    [asked!.data, asked!.stringData].some((map) => isObject(map) && own(map, key) !== undefined)
  const stale = Object.keys((result!.data as JsonObject | undefined) ?? {}).filter(
    (key) => !isNamed(key) && situation.otherWriters(['data', key]).length === 0,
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
function restoredHints(situation: Situation, extra: Difference[]): Hint[] {
  const { write, existing } = situation
  const lastApplied = write.threeWay?.lastApplied
  const wasWritten = (path: Path): boolean =>
    !write.threeWay ||
    valueAt(lastApplied, counterpart(path, situation.result, lastApplied, situation.shape) ?? [-1]) !== undefined
  const restored = extra.filter(({ path, after }) => {
    const former = situation.formerly(path)
    const wasRemoved = write.trace.some(
      (entry) =>
        (entry.stage === 'patch' || entry.stage === 'apply') && entry.after === undefined && equal(entry.path, path),
    )
    return (
      wasRemoved &&
      wasWritten(path) &&
      typeof path.at(-1) === 'string' &&
      former &&
      equal(valueAt(existing, former), after) &&
      lastRuleAt(write, path)
    )
  })
  return restored.map(({ path, after }) =>
    hint(situation.place(path), [
      `You took ${named(path)} out, and it is still ${situation.show(path, after)}.`,
      lastRuleAt(write, path)!.reason,
      path.at(-1) === 'serviceAccountName' && 'Name another account, such as `default`, or empty both fields.',
    ]),
  )
}

/** Whether a value of the existing object is just what the defaults gave it. */
export function wasDefault({ existing, resource, write }: Situation, path: Path): boolean {
  const refilled = defaulted(withValue(existing, path, undefined) as JsonObject, resource!, write.release)
  return equal(valueAt(refilled, path), valueAt(existing, path))
}

/** Whether a person or a tool put it there, as opposed to the control plane. `path` is in the existing object. */
function isStray(situation: Situation, path: Path): boolean {
  const { existing, fieldManager, kind } = situation
  const isEmptied = equal(situation.written(['metadata', 'finalizers']), []) && path[1] === 'finalizers'
  if ((!isEmptied && CONTROL_PLANE_FIELDS.test(pathText(path))) || wasDefault(situation, path)) return false
  if (!valueAt(existing, ['metadata', 'managedFields']))
    return kind !== 'Pod' && (typeof path.at(-1) === 'number' || path.some((step) => USER_MAPS.test(`${step}`)))
  return situation
    .owners(path)
    .some(
      ({ name, operation }) =>
        (name !== fieldManager || (operation === 'Update' && !situation.write.threeWay?.lastApplied)) &&
        !CONTROL_PLANE.test(name),
    )
}

const stickyHint = (situation: Situation, { path, before, after }: Difference): Hint =>
  hint(situation.place(path), [
    `${named(path)} is still ${shown(after)}, where a new object would get ${shown(before)}.`,
    'A default is filled in once and stored, and later writes keep it. Set the field yourself.',
  ])

/** With one writer, who took nothing out that came back, there is nothing to be left over. */
function isSoleWriter({ existing, write, fieldManager }: Situation): boolean {
  const entries = valueAt(existing, ['metadata', 'managedFields']) as JsonObject[] | undefined
  const operation = write.threeWay ? 'Update' : 'Apply'
  const wasRemoved = ({ stage, path, after }: TraceEntry): boolean =>
    (stage === 'patch' || stage === 'apply') &&
    after === undefined &&
    // A plain default is what a new object would get too.
    (lastRuleAt(write, path)?.reason ?? STAGES.defaults) !== STAGES.defaults
  return (
    entries !== undefined &&
    (!write.threeWay || Boolean(write.threeWay.lastApplied)) &&
    entries.every((entry) => entry.manager === fieldManager && entry.operation === operation) &&
    !write.trace.some(wasRemoved)
  )
}

/** With only metadata, or without a workload's selector, a manifest is a part on purpose. */
const isPartial = (asked: JsonObject): boolean =>
  Object.keys(asked).length <= 3 || (asked.apiVersion === 'apps/v1' && !valueAt(asked, ['spec', 'selector']))

export function leftoverHints(situation: Situation): Hint[] {
  if (!isApply(situation)) return []
  const { write, asked } = situation
  const secret = stringDataHints(situation)
  if (secret.length > 0) return secret
  if (isSoleWriter(situation) && !situation.changes.some(({ path }) => DERIVED_FROM.has(path.at(-1)))) return []
  const extra = surplus(situation).filter(
    ({ path }) => (situation.written(path) ?? undefined) === undefined || equal(situation.written(path), []),
  )
  const kept = extra
    .filter(
      ({ path }) => !lastRuleAt(write, path) && situation.formerly(path) && !(path[0] === 'data' && asked!.stringData),
    )
    .flatMap(byKey)
    .slice(0, MOST_KEPT)
  const strays = kept.filter(({ path }) => isStray(situation, situation.formerly(path)!))
  if (situation.step.verb === 'server-side-apply' && isPartial(asked!)) return []
  const changed = situation.changes
  const sticky = kept.filter(
    ({ path, before }) =>
      !isBlank(before) &&
      changed.some((one) => startsWith(one.path, path.slice(0, -1))) &&
      wasDefault(situation, situation.formerly(path)!),
  )
  return [
    ...restoredHints(situation, extra),
    ...grouped(strays, ({ path }) => whyKept(situation, situation.formerly(path)!)).map((group) => {
      const names = group.map(
        ({ path, after }) =>
          `${nameOf(path, after)}${typeof after === 'object' || typeof path.at(-1) === 'number' ? '' : ` (${situation.show(path, after)})`}`,
      )
      const isNullable = write.threeWay && group.every(({ path }) => typeof path.at(-1) === 'string')
      const state = agree(names, "isn't in the manifest, and is", "aren't in the manifest, and are")
      return hint(situation.place(group[0]!.path), [
        `${listed(names)} ${state} still there.`,
        whyKept(situation, situation.formerly(group[0]!.path)!),
        isNullable && `If ${agree(names, 'it', 'they')} should go, write \`null\` there once.`,
      ])
    }),
    ...sticky.map((one) => stickyHint(situation, one)),
  ]
}

/** A default that was worked out from a field which a patch has now changed. */
export function patchedDefaultHints(situation: Situation): Hint[] {
  const { existing, result, step, resource, write } = situation
  if (!step.verb.endsWith('-patch') || resource!.custom) return []
  return situation.changes.flatMap(({ path, from }) => {
    const key = DERIVED_FROM.get(path.at(-1))
    if (!key) return []
    const [now, former] = [
      [...path.slice(0, -1), key],
      [...from.slice(0, -1), key],
    ]
    const value = valueAt(result, now)
    if (
      value === undefined ||
      situation.written(now) !== undefined ||
      !equal(value, valueAt(existing, former)) ||
      !wasDefault(situation, former)
    )
      return []
    const fresh = valueAt(defaulted(withValue(result, now, undefined) as JsonObject, resource!, write.release), now)
    return equal(fresh, value) ? [] : [stickyHint(situation, { path: now, from: former, before: fresh, after: value })]
  })
}

/** Any other count may be an autoscaler's, which is why manifests leave it out. */
export function stoppedHints(situation: Situation): Hint[] {
  const path = ['spec', 'replicas']
  if (
    !isApply(situation) ||
    valueAt(situation.result, path) !== 0 ||
    situation.written(path) !== undefined ||
    situation.otherWriters(path).length > 0
  )
    return []
  return [
    hint(
      ['spec'],
      [
        "`spec.replicas` isn't in the manifest, and is still `0`, so no pod runs. The default of 1 is only for a new object: scale it up, or write the count.",
      ],
    ),
  ]
}
