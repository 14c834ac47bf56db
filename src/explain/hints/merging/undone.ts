// What a manifest undid without being asked to: other writers' values, and values that fell back to a default.
import { equal, isObject } from '../../../values/json.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import { isMerged, lastRuleAt } from '../../asked.ts'
import type { Difference } from '../../differences.ts'
import { byKey } from '../../marks.ts'
import { elementsAt } from '../../owners.ts'
import { partsAround, removalOf, type Removal } from '../../provenance/removal.ts'
import { code, listed, named, shown } from '../../words.ts'
import { applierOf, grouped, hint, type Group } from '../advice.ts'
import { causeOf } from '../causes.ts'
import { isApply, type Facts } from '../facts.ts'
import type { Hint } from '../hint.ts'
import type { Rule } from '../rule.ts'
import type { Updated } from '../situation.ts'
import { equalsDefault, isControlPlaneField, nameOf } from './fields.ts'

const MOST_RESETS = 6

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
    .filter(({ path, before }) => path[0] !== 'status' && before !== undefined)
    .filter(({ path }) => path[1] === 'finalizers' || !isControlPlaneField(path))

function isReset(situation: Updated, { path, from, after }: Difference): boolean {
  const { write } = situation
  const rule = after === undefined || situation.written(path) !== undefined ? undefined : lastRuleAt(write, path)
  if (rule?.stage !== 'defaults' || rule.before !== undefined) return false
  return isMerged(write) || path.at(-1) === 'replicas' || !equalsDefault(situation, from)
}

/** Why the merge removed a field, from the record of who removed it. */
function removalText(situation: Updated, path: Path, { by, part, reason }: Removal): string {
  const { client, lastApplied } = applierOf(situation)
  const written = situation.written(part, situation.existing)
  if (by === 'null' || (by === 'replacement' && equal(written, [])))
    return `${shown(written)} at ${named(part)} is an order to empty it, at every apply. Leave the field out.`
  switch (by) {
    case 'put':
      return 'A PUT replaces the whole object, with no regard for who set what.'
    case 'replacement':
      return situation.manner === 'server-side-apply'
        ? `${named(part)} is atomic, so whoever takes it over replaces it whole. Repeat all that should stay.`
        : `${named(part)} has no merge key here, so the manifest's replaces it whole. Add to it what should stay.`
    case 'release':
      return 'Server-side apply removes a field that its only owner leaves out.'
    case 'last-applied':
      return part.length < path.length
        ? `${client} deletes all of ${named(part)}, with what others put there: ${lastApplied} had it, and this one lacks it.`
        : `${client} deletes a field that ${lastApplied} had and this one lacks, whoever has changed it since.`
    default:
      return reason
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
  const writers = listed(situation.otherWriters(from).map(code))
  const removal = removalOf(write, from, path)
  const isHandOver = situation.step.verb === 'apply' && removal.by === 'last-applied' && path.at(-1) === 'replicas'
  return hint(
    situation.place(path),
    [
      `${named(path)} went from ${situation.show(path, before)}${writers && `, set by ${writers},`} back to its default, ${situation.show(path, after)}.`,
      removal.by === 'put' ? 'A PUT drops what it leaves out.' : removalText(situation, from, removal),
      isHandOver &&
        'To hand it to an autoscaler without this dip, first take it out of the annotation with `kubectl apply edit-last-applied`.',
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
  const who = listed(situation.otherWriters(from).map(code))
  if (group.length > 1 || isGone(group[0]))
    return `This write ${group.every(isGone) ? 'removes' : 'undoes'} ${listed(group.map((one) => nameOf(one.from, one.before)))}, which ${who} had set.`
  const [was, is] = [before, after].map((value) => situation.show(path, value))
  return was === is
    ? `This write overwrites ${named(path)}, which ${who} had set.`
    : `${who} had set ${named(path)} to ${was}, and this write puts it at ${is}.`
}

function overwriteHints(situation: Updated, group: Group<Difference>): Hint[] {
  const { write, step, existing } = situation
  const [first] = group
  const isScale = situation.owners(first.from).some(({ subresource }) => subresource === 'scale')
  const lastApplied = write.threeWay?.lastApplied
  const isRevert = lastApplied !== undefined && equal(situation.valueIn(lastApplied, first.path), first.after)
  // Changing a value on purpose is no surprise; losing one, or setting it back, is.
  if (!isScale && !isRevert && !step.force && !group.some(isGone)) return []
  const removal = removalOf(write, first.from, first.path)
  let why = 'Each apply puts back what the manifest says, so make the change there, or leave the field out.'
  if (isGone(first) || removal.by === 'put' || removal.by === 'replacement')
    why = removalText(situation, first.from, removal)
  if (first.after === '')
    why = `\`""\` at ${named(first.path)} is an order to empty it, at every apply. Leave the field out.`
  if (
    removal.by === 'last-applied' &&
    isGone(first) &&
    step.verb === 'apply' &&
    situation.setterOf(first.from)?.write.verb === 'apply'
  )
    why += ' All who apply an object share one such record: keep it in one manifest.'
  if (isScale && !isGone(first))
    why = 'A manifest that names `replicas` resets the count each time; leave the field to the autoscaler.'
  const cause = causeOf(situation, situation.setterOf(first.from))
  return [hint(situation.place(first.from, existing), [overwriteText(situation, group), why], undefined, cause)]
}

export const overwrittenValues: Rule<Updated> = {
  id: 'merging/overwritten-values',
  applies: isStoredManifest,
  explain(situation) {
    const isByManifest = ({ path, after }: Difference): boolean =>
      situation.written(path) !== undefined || (after === undefined && !lastRuleAt(situation.write, path))
    const overwritten = lostValues(situation).filter(
      (one) => situation.otherWriters(one.from).length > 0 && isByManifest(one) && !isReset(situation, one),
    )
    return grouped(overwritten, ({ from }) => situation.otherWriters(from).join()).flatMap((group) =>
      overwriteHints(situation, group),
    )
  },
}

/** With no managedFields there is no telling whose the removed fields were. */
export const droppedByPut: Rule<Updated> = {
  id: 'merging/dropped-by-put',
  applies: (facts) =>
    isStoredManifest(facts) && facts.manner === 'put' && !valueAt(facts.write.existing, ['metadata', 'managedFields']),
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
