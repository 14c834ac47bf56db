// What an update left in place though the manifest lacks it.
import { STAGES, type TraceEntry } from '../../../provenance/trace.ts'
import { equal, type Json, type JsonObject } from '../../../values/json.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import { content, defaulted, isBlank, isBookkeeping, isHelmMark, isMergeStage, lastRuleAt } from '../../asked.ts'
import { differences, withValue, type Difference } from '../../differences.ts'
import { byKey, isUserMap } from '../../dropped.ts'
import { partsAround } from '../../provenance/removal.ts'
import { agree, code, listed, named, shown } from '../../words.ts'
import { grouped, hint, type Group } from '../advice.ts'
import { causeOf } from '../causes.ts'
import { isApply, isPatch, type Facts } from '../facts.ts'
import type { Hint } from '../hint.ts'
import { isItem, itemsAt, keysAt, lastStep, parentOf, textAt } from '../lookup.ts'
import { sentAgain } from '../remedies.ts'
import type { Rule } from '../rule.ts'
import type { Updated } from '../situation.ts'
import { defaultAt, equalsDefault, isControlPlaneField, lastAppliedOf, nameOf, REPLICAS } from './fields.ts'
import { whyKept } from './kept.ts'

const MOST_KEPT = 40
/** Fields whose neighbour takes its default from them. */
const DERIVED_FROM = new Map([
  ['port', 'targetPort'],
  ['image', 'imagePullPolicy'],
])
const ENDS_IN_TAG_OR_DIGEST = /:\w[\w.-]*$/
const CONTROL_PLANE = /^(kube-(controller-manager|scheduler|apiserver)|kubelet)$/

const isWholeApply = (facts: Facts): boolean => isApply(facts) && !facts.subresource

/** Whether this writer's previous manifest had a place of the existing object. */
function wasInManifest(situation: Updated, path: Path): boolean {
  const { existing, fieldManager, write } = situation
  const isApplied = situation.owners(path).some(({ name, operation }) => name === fieldManager && operation === 'Apply')
  return (isApplied && !write.threeWay) || situation.valueIn(lastAppliedOf(situation), path, existing) !== undefined
}

export const staleStringData: Rule<Updated> = {
  id: 'merging/stale-string-data',
  applies: (facts) => isWholeApply(facts) && facts.builtInKind === 'Secret',
  explain(situation) {
    const { asked, result } = situation
    const written = new Set([...keysAt(asked, ['data']), ...keysAt(asked, ['stringData'])])
    const stale = keysAt(result, ['data']).filter((key) => !written.has(key))
    const lastApplied = lastAppliedOf(situation)
    const wasInWholeText = (key: string): boolean => {
      const { verb, submitted } = situation.setterOf(['data', key])?.write ?? {}
      const isManifest = verb === situation.step.verb || verb === 'create' || verb === 'replace'
      return isManifest && valueAt(submitted, ['stringData', key]) !== undefined
    }
    // `stringData` is never stored, so only managedFields or an annotation remember a key of it.
    const cameAsText = stale
      .slice(0, MOST_KEPT)
      .filter(
        (key) =>
          valueAt(lastApplied, ['stringData', key]) !== undefined ||
          wasInWholeText(key) ||
          situation.owners(['stringData', key]).some(({ name }) => name === situation.fieldManager),
      )
    if (cameAsText.length === 0) return []
    return [
      hint(
        ['stringData'],
        [
          `${listed(cameAsText.map(code))} ${agree(cameAsText, 'is', 'are')} still in \`data\`.`,
          '`stringData` is only copied into `data` and never stored, so taking a key out of it removes nothing. A patch with `null` for the key under `data` does.',
        ],
      ),
    ]
  },
}

const isRemovalByMerge = (entry: TraceEntry): boolean => isMergeStage(entry) && entry.after === undefined

/** A field that this writer had set and now leaves out, and that a rule of the server put back. */
export const restoredField: Rule<Updated> = {
  id: 'merging/restored-field',
  applies: (facts) => isWholeApply(facts) && facts.write.trace.some(isRemovalByMerge),
  explain(situation) {
    const { write, result, existing } = situation
    return write.trace
      .filter(isRemovalByMerge)
      .slice(0, MOST_KEPT)
      .flatMap(({ path, before }) => {
        if (isItem(path) || isBookkeeping(path) || isBlank(before) || !equal(valueAt(result, path), before)) return []
        const { reason, stage } = lastRuleAt(write, path) ?? {}
        const former = situation.formerly(path)
        // A plain default is what a new object would get too.
        if (!reason || reason === STAGES.defaults || !former || !equal(valueAt(existing, former), before)) return []
        // Decoding brings no value back, and what a null leaves has a hint of its own.
        if (stage === 'decode' || situation.written(path) !== undefined || !wasInManifest(situation, former)) return []
        if (equal(situation.valueIn(freshObject(situation), path), before)) return []
        return hint(
          situation.place(path),
          [
            `You took ${named(path)} out, and it is still ${situation.showAt(path)}.`,
            reason,
            path.at(-1) === 'serviceAccountName' &&
              path.includes('template') &&
              'Name another account, such as `default`, or empty both fields.',
          ],
          undefined,
          causeOf(situation, situation.setterOf(former)),
        )
      })
  },
}

/** The manifest with its defaults, as a create would start from it. */
const freshObject = ({ asked, resource, write }: Updated): JsonObject | undefined =>
  asked && defaulted(asked, resource, write.release)

/** What the merge kept beyond the manifest with its defaults, or in place of such a default. */
function keptParts(situation: Updated): Difference[] {
  const { write, result, shape, builtInKind } = situation
  const fresh = freshObject(situation)
  const isKept = ({ path, after }: Difference): boolean => {
    const written = situation.written(path)
    if (path[0] === 'status' || after === undefined || (typeof after === 'object' && isBlank(after))) return false
    if (written !== undefined && !equal(written, [])) return false
    if (isHelmMark(write, path)) return false
    // What a null leaves has a hint of its own.
    if (partsAround(path).some((part) => situation.written(part) === null)) return false
    if (builtInKind === 'Secret' && path[0] === 'data' && situation.asked?.stringData) return false
    return !lastRuleAt(write, path) && equal(situation.valueIn(situation.existing, path), after)
  }
  return (fresh ? differences(content(fresh), content(result), shape) : [])
    .flatMap(byKey)
    .filter(isKept)
    .slice(0, MOST_KEPT)
}

/** Whether a person or a tool put it there, as opposed to the control plane. `path` is in the existing object. */
function isStray(situation: Updated, path: Path): boolean {
  const { existing, fieldManager, builtInKind, write } = situation
  const isEmptied = path[1] === 'finalizers' && equal(situation.written(['metadata', 'finalizers']), [])
  if ((!isEmptied && isControlPlaneField(path)) || equalsDefault(situation, path)) return false
  // No manifest had such a value. A Secret's defaults only copy its `stringData`.
  if (builtInKind !== 'Secret' && situation.setterOf(path)?.by === 'default') return false
  if (!valueAt(existing, ['metadata', 'managedFields']))
    return builtInKind !== 'Pod' && (isItem(path) || path.some((_, at) => isUserMap(path.slice(0, at + 1))))
  return situation
    .owners(path)
    .filter(({ name }) => !CONTROL_PLANE.test(name))
    .some(({ name, operation }) => name !== fieldManager || (operation === 'Update' && !write.threeWay?.lastApplied))
}

/** With one writer, whose record of the last manifest is there, nothing can be left over. */
function isSoleWriter({ existing, write, fieldManager }: Updated): boolean {
  const entries = itemsAt(existing, ['metadata', 'managedFields'])
  const operation = write.threeWay ? 'Update' : 'Apply'
  const isOwn = (entry: Json): boolean =>
    valueAt(entry, ['manager']) === fieldManager && valueAt(entry, ['operation']) === operation
  return entries.length > 0 && entries.every(isOwn) && (!write.threeWay || write.threeWay.lastApplied !== undefined)
}

/** With only metadata, or without a workload's selector, a manifest is a part on purpose. */
const isPartial = ({ asked = {}, manner }: Updated): boolean =>
  manner === 'server-side-apply' &&
  (Object.keys(asked).length <= 3 || (asked.apiVersion === 'apps/v1' && !valueAt(asked, ['spec', 'selector'])))

async function isRemovedByNull(situation: Updated, paths: Path[]): Promise<boolean> {
  const places = paths.map((path) => situation.place(path))
  const isReachable = paths.every((path, at) => !isItem(path) && places[at]?.length === path.length)
  if (situation.step.verb !== 'apply' || !isReachable) return false
  const manifest = places.reduce<Json | undefined>((text, place) => withValue(text, place, null), situation.asked)
  const other = await situation.trials.after(sentAgain(situation, manifest))
  const isGone = (path: Path): boolean => !equal(valueAt(other?.current, path), valueAt(situation.result, path))
  return Boolean(other?.accepted) && paths.every(isGone)
}

async function strayHint(situation: Updated, group: Group<Difference>): Promise<Hint> {
  const former = situation.formerly(group[0].path) ?? []
  const names = group.map(({ path, after }) =>
    typeof after === 'object' || isItem(path)
      ? nameOf(path, after)
      : `${nameOf(path, after)} (${situation.showAt(path)})`,
  )
  const isEmptied = group.every(({ path }) => equal(situation.written(path), []))
  const absence = isEmptied ? agree(names, 'is empty', 'are empty') : agree(names, "isn't", "aren't")
  const state = `${absence} in the manifest, and ${agree(names, 'is', 'are')}`
  const takesNull = await isRemovedByNull(
    situation,
    group.map(({ path }) => path),
  )
  return hint(
    situation.place(group[0].path),
    [
      `${listed(names)} ${state} still there.`,
      whyKept(situation, former),
      takesNull && `If ${agree(names, 'it', 'they')} should go, write \`null\` there once.`,
    ],
    undefined,
    causeOf(situation, situation.setterOf(former)),
  )
}

/** Another writer's count may be an autoscaler's, which is why manifests leave it out. */
const isStillStopped = (situation: Updated): boolean =>
  !situation.isCustom &&
  valueAt(situation.result, REPLICAS) === 0 &&
  situation.written(REPLICAS) === undefined &&
  situation.otherWriters(REPLICAS).length === 0

export const strayFields: Rule<Updated> = {
  id: 'merging/stray-fields',
  applies: isWholeApply,
  async explain(situation) {
    if (isSoleWriter(situation) || isPartial(situation)) return []
    const formerly = ({ path }: Difference): Path => situation.formerly(path) ?? path
    const strays = keptParts(situation).filter(
      (one) => isStray(situation, formerly(one)) && !(equal(one.path, REPLICAS) && isStillStopped(situation)),
    )
    const hints: Hint[] = []
    const reasonOf = (one: Difference): string =>
      `${equal(situation.written(one.path), [])} ${whyKept(situation, formerly(one))}`
    for (const group of grouped(strays, reasonOf)) hints.push(await strayHint(situation, group))
    return hints
  },
}

/** A default that was worked out from a field which this write has changed. */
export const stickyDefault: Rule<Updated> = {
  id: 'merging/sticky-default',
  applies: (facts) =>
    facts.write.stored && !facts.isCustom && (isApply(facts) || isPatch(facts) || facts.manner === 'command'),
  explain(situation) {
    const { existing, result } = situation
    return situation.changes.slice(0, MOST_KEPT).flatMap((change) => {
      const key = DERIVED_FROM.get(lastStep(change.path))
      if (!key) return []
      const path = [...parentOf(change.path), key]
      const former = [...parentOf(change.from), key]
      const value = valueAt(result, path)
      if (value === undefined || situation.written(path) !== undefined || !equal(value, valueAt(existing, former)))
        return []
      const setter = situation.setterOf(former)
      // Only a live object's text may hold a value that a default once gave it.
      const wasChosen = (setter?.by === 'text' && setter.write.sent.length > 0) || wasInManifest(situation, former)
      const fresh = defaultAt(situation, result, path)
      // An image that doesn't parse gets that default too, and its fault isn't the policy.
      if (fresh === 'IfNotPresent' && !ENDS_IN_TAG_OR_DIGEST.test(textAt(result, change.path) ?? '')) return []
      if (wasChosen || fresh === undefined || equal(fresh, value) || !equalsDefault(situation, former)) return []
      return hint(
        situation.place(path),
        [
          `${named(path)} is still ${shown(value)}, where a new object would get ${shown(fresh)}.`,
          'A default is filled in once and stored, and this write keeps it.',
          situation.builtInKind === 'Pod' ? 'Only a new Pod can have another.' : 'Set the field yourself.',
        ],
        undefined,
        causeOf(situation, setter),
      )
    })
  },
}

export const stillStopped: Rule<Updated> = {
  id: 'merging/still-stopped',
  applies: (facts) => isWholeApply(facts) && valueAt(facts.write.current, REPLICAS) === 0,
  explain(situation) {
    if (!isStillStopped(situation)) return []
    const text =
      "`spec.replicas` isn't in the manifest, and is still `0`, so no pod runs. Scale it up, or write the count."
    return [hint(['spec'], [text], undefined, causeOf(situation, situation.setterOf(REPLICAS)))]
  },
}
