// What a manifest undid without being asked to: other writers' values, and values that fell back to a default.
import type { Write } from '../../../engine/write.ts'
import { equal, isObject } from '../../../values/json.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import { isBlank, lastRuleAt } from '../../asked.ts'
import { counterpart, type Difference } from '../../differences.ts'
import { byKey } from '../../dropped.ts'
import { elementsAt } from '../../elements-at.ts'
import { partsAround, removalOf, type Removal } from '../../provenance/removal.ts'
import { code, listed, named, shown } from '../../words.ts'
import { applierOf, grouped, hint, type Group, type Sentence } from '../advice.ts'
import { causeOf } from '../causes.ts'
import { isApply, type Facts } from '../facts.ts'
import type { Action, Hint } from '../hint.ts'
import { isItem, lastStep } from '../lookup.ts'
import { mended, removeEntry } from '../mend.ts'
import { othersWhoSet } from '../ownership/writers.ts'
import type { Rule } from '../rule.ts'
import type { Updated } from '../situation.ts'
import { equalsDefault, isControlPlaneField, lastAppliedOf, nameOf, REPLICAS } from './fields.ts'

const MANAGED_FIELDS = ['metadata', 'managedFields']
const MOST_RESETS = 6
const PUTS_BACK = 'Each apply puts back what the manifest says, so a change that should last belongs there.'
const FORCE_TAKES = 'A forced apply takes over each field that its manifest sets, whoever owns it.'
const PUT_REPLACES = 'A PUT replaces the whole object, with no regard for who set what.'
/** That command isn't modelled: this order was tried on a real server. */
const HAND_OVER =
  'To hand a count to an autoscaler without a fall to the default, first take it out of the annotation with `kubectl apply edit-last-applied`, and only then out of the manifest.'

const isStoredManifest = (facts: Facts): boolean =>
  facts.write.stored && !facts.subresource && (isApply(facts) || facts.manner === 'put')

/** A part that is removed whole and had several writers, as the pieces of each. */
function byOwner(situation: Updated, whole: Difference): Difference[] {
  const { path, from, before, after } = whole
  if (after !== undefined || typeof before !== 'object' || situation.owners(from).length < 2) return [whole]
  const isOwnedPiecewise = elementsAt(situation.existing, from, situation.shape).length === from.length
  if (situation.otherWriters(from).length > 0 || !isOwnedPiecewise) return [whole]
  const steps: Path = Array.isArray(before) ? [...before.keys()] : Object.keys(isObject(before) ? before : {})
  return steps.flatMap((step) =>
    byOwner(situation, { path: [...path, step], from: [...from, step], before: valueAt(before, [step]) }),
  )
}

/** The values of the existing object that this write changed or removed. */
const lostValues = (situation: Updated): Difference[] =>
  situation.changes
    .flatMap(byKey)
    .flatMap((change) => byOwner(situation, change))
    .filter(({ path, before }) => path[0] !== 'status' && before !== undefined && before !== null)
    .filter(({ path }) => path[1] === 'finalizers' || !isControlPlaneField(path))

function isReset(situation: Updated, { path, from, after }: Difference): boolean {
  const { write, builtInKind } = situation
  // What a Secret's defaults put into `data` is the text's own `stringData`.
  if (builtInKind === 'Secret' && path[0] === 'data') return false
  const rule = after === undefined || situation.written(path) !== undefined ? undefined : lastRuleAt(write, path)
  if (rule?.stage !== 'defaults' || rule.before !== undefined || isBlank(after)) return false
  // A default that follows another field, as `targetPort` follows `port`, was never anybody's choice.
  return path.at(-1) === 'replicas' || !equalsDefault(situation, from)
}

/** Why the merge removed a field, from the record of who removed it. */
function removalText(situation: Updated, path: Path, { by, part }: Removal): Sentence {
  const { client, lastApplied } = applierOf(situation)
  const written = situation.written(part, situation.existing)
  if (by === 'null' || (by === 'replacement' && equal(written, [])))
    return `${shown(written)} at ${named(part)} is an order to empty it.`
  switch (by) {
    case 'put':
      return PUT_REPLACES
    case 'replacement':
      return situation.manner === 'server-side-apply'
        ? `${named(part)} is atomic, so whoever takes it over replaces it whole. Repeat all that should stay.`
        : `${named(part)} has no merge key here, so the manifest's replaces it whole. Add to it what should stay.`
    case 'release':
      return situation.otherWriters(path).length > 0
        ? 'Server-side apply removes an item that its field manager leaves out, with what others put into it.'
        : 'Server-side apply removes a field that its only owner leaves out.'
    case 'last-applied':
      return part.length < path.length
        ? `${client} deletes all of ${named(part)}, with what others put there: ${lastApplied} had it, and this one lacks it.`
        : `${client} deletes a field that ${lastApplied} had and this one lacks, whoever has changed it since.`
    default:
      return undefined
  }
}

function resetHint(situation: Updated, { path, from, before, after }: Difference): Hint {
  const { write } = situation
  const emptied = partsAround(path).find((part) => equal(situation.written(part), []))
  if (emptied)
    return hint(situation.place(emptied), [
      `An empty ${named(emptied)} counts as none, so it is back at its default.`,
      lastRuleAt(write, path)?.reason,
    ])
  const writers = listed(othersWhoSet(situation, from).map(code))
  const removal = removalOf(write, from, path)
  const isHandOver = situation.step.verb === 'apply' && removal.by === 'last-applied' && equal(path, REPLICAS)
  return hint(
    situation.place(path),
    [
      `${named(path)} went from ${situation.show(path, before)}${writers && `, set by ${writers},`} back to its default, ${situation.show(path, after)}.`,
      removal.by === 'put' ? 'A PUT drops what it leaves out.' : removalText(situation, from, removal),
      isHandOver && HAND_OVER,
    ],
    undefined,
    causeOf(situation, situation.setterOf(from)),
  )
}

export const backToDefault: Rule<Updated> = {
  id: 'merging/back-to-default',
  applies: isStoredManifest,
  explain: (situation) =>
    lostValues(situation)
      .filter((change) => isReset(situation, change))
      .slice(0, MOST_RESETS)
      .map((change) => resetHint(situation, change)),
}

const isGone = ({ after }: Difference): boolean => after === undefined || after === null

function overwriteText(situation: Updated, group: Group<Difference>): string {
  const [{ path, from, before, after }] = group
  const who = listed(othersWhoSet(situation, from).map(code))
  if (group.length > 1 || isGone(group[0]))
    return `This write ${group.every(isGone) ? 'removes' : 'undoes'} ${listed(group.map((one) => nameOf(one.from, one.before)))}, which ${who} had set.`
  const [was, is] = situation.showBoth(path, before, after)
  return was === is
    ? `This write overwrites ${named(path)}, which ${who} had set.`
    : `${who} had set ${named(path)} to ${was}, and this write puts it at ${is}.`
}

/** The innermost part of the text at or around a changed place. */
const writtenPart = (situation: Updated, { from }: Difference): Path | undefined =>
  partsAround(situation.place(from, situation.existing)).findLast(
    (part) => valueAt(situation.asked, part) !== undefined,
  )

/** An apply that leaves a field out may well delete it, so that is tried. */
async function offerLeavingOut(situation: Updated, group: Group<Difference>): Promise<Action | undefined> {
  const { existing, shape } = situation
  const place = writtenPart(situation, group[0])
  const isNamed =
    place && (situation.written(group[0].from, existing) !== undefined || isBlank(valueAt(situation.asked, place)))
  if (!isNamed || !isApply(situation)) return undefined
  const keepsAll = ({ current }: Write): boolean =>
    group.every(({ from, before }) => {
      const found = counterpart(from, existing, current, shape)
      return found && equal(valueAt(current, found), before)
    })
  return situation.offer(`Take ${lastStep(place)} out`, mended(situation, [removeEntry(situation, place)]), keepsAll)
}

function whyOverwritten(situation: Updated, { path, from, after }: Difference): Sentence[] {
  const removal = removalOf(situation.write, from, path)
  if (situation.manner === 'put') return [PUT_REPLACES]
  if (after === '' && !isItem(path)) return [`\`""\` at ${named(path)} is an order to empty it.`]
  if (after !== undefined && after !== null && removal.by !== 'replacement')
    return [situation.step.force ? FORCE_TAKES : PUTS_BACK]
  const isSharedRecord =
    removal.by === 'last-applied' && situation.step.verb === 'apply' && situation.setterOf(from)?.write.verb === 'apply'
  return [
    removalText(situation, from, removal),
    isSharedRecord && 'All who apply an object share one such record: keep it in one manifest.',
  ]
}

const isScaled = (situation: Updated, { from }: Difference): boolean =>
  situation.owners(from).some(({ subresource }) => subresource === 'scale')

/** Changing a value on purpose is no surprise; losing one, or setting it back, is. */
function isUnmeant(situation: Updated, change: Difference): boolean {
  const lastApplied = situation.write.threeWay?.lastApplied
  const isRevert = lastApplied !== undefined && equal(situation.valueIn(lastApplied, change.path), change.after)
  return isRevert || isGone(change) || Boolean(situation.step.force) || isScaled(situation, change)
}

async function overwriteHint(situation: Updated, group: Group<Difference>): Promise<Hint> {
  const { step, existing } = situation
  const [first] = group
  const action = await offerLeavingOut(situation, group)
  const isHandOver = isScaled(situation, first) && step.verb === 'apply' && !isGone(first)
  const part = writtenPart(situation, first) ?? []
  const field = group.length === 1 && part.length === first.from.length ? 'the field' : named(part)
  const way = action ? `Had this write left ${field} out, their value would have stayed.` : isHandOver && HAND_OVER
  const said = [overwriteText(situation, group), ...whyOverwritten(situation, first), way]
  return hint(situation.place(first.from, existing), said, action, causeOf(situation, situation.setterOf(first.from)))
}

export const overwrittenValues: Rule<Updated> = {
  id: 'merging/overwritten-values',
  applies: isStoredManifest,
  async explain(situation) {
    const isByManifest = ({ path, after }: Difference): boolean =>
      after === undefined
        ? situation.written(path) !== undefined || !lastRuleAt(situation.write, path)
        : (situation.written(path) ?? null) !== null
    const overwritten = lostValues(situation).filter(
      (one) =>
        othersWhoSet(situation, one.from).length > 0 &&
        isByManifest(one) &&
        !isReset(situation, one) &&
        isUnmeant(situation, one),
    )
    const hints: Hint[] = []
    const causeOfLoss = (one: Difference): string =>
      [...othersWhoSet(situation, one.from), ...whyOverwritten(situation, one)].join()
    for (const group of grouped(overwritten, causeOfLoss).slice(0, MOST_RESETS))
      hints.push(await overwriteHint(situation, group))
    return hints
  },
}

/** A change that managedFields don't show: they have no owner for a count of 0, and a pasted object may have none at all. */
export const unrecordedChange: Rule<Updated> = {
  id: 'merging/unrecorded-change',
  applies: (facts) =>
    isStoredManifest(facts) &&
    (valueAt(facts.write.existing, REPLICAS) === 0 || !valueAt(facts.write.existing, MANAGED_FIELDS)),
  explain(situation) {
    const lastApplied = lastAppliedOf(situation)
    const isPutBack = ({ path, from, after }: Difference): boolean => {
      if (after === undefined || !equal(situation.written(path), after) || situation.otherWriters(from).length > 0)
        return false
      const isByScale = situation.setterOf(from)?.write.sent[0]?.request.subresource === 'scale'
      return isByScale || equal(situation.valueIn(lastApplied, path), after)
    }
    return lostValues(situation)
      .filter(isPutBack)
      .slice(0, MOST_RESETS)
      .map(({ path, from, before, after }) => {
        const setter = situation.setterOf(from)
        const [was, is] = situation.showBoth(path, before, after)
        return hint(
          situation.place(path),
          [
            `The existing object had ${named(path)} at ${was}, and this write puts it at ${is}.`,
            situation.manner === 'put' ? PUT_REPLACES : PUTS_BACK,
          ],
          undefined,
          causeOf(situation, setter),
        )
      })
  },
}

/** With no managedFields there is no telling whose the removed fields were. */
export const droppedByPut: Rule<Updated> = {
  id: 'merging/dropped-by-put',
  applies: (facts) =>
    isStoredManifest(facts) && facts.manner === 'put' && !valueAt(facts.write.existing, MANAGED_FIELDS),
  explain(situation) {
    const lost = lostValues(situation).filter(
      ({ path, after }) => after === undefined && !lastRuleAt(situation.write, path),
    )
    const [first] = lost
    if (!first) return []
    const text = `This write removes ${listed(lost.map(({ from, before }) => nameOf(from, before)))}: a PUT replaces the whole object. Repeat what should stay.`
    const cause = causeOf(situation, situation.setterOf(first.from))
    return [hint(situation.place(first.from, situation.existing), [text], undefined, cause)]
  },
}
