// The hints for a write that was accepted.
import { equal } from '../../../values/json.ts'
import {
  admissionHints,
  conditionHints,
  deletionHints,
  heldRolloutHints,
  orderHints,
  staleReaderHints,
  warningHints,
} from './aftermath.ts'
import {
  ratchetHints,
  skippedOnCreateHints,
  skippedRuleHints,
  statusGenerationHints,
  storedObjectHints,
  uncheckedSpecHints,
  unreachedDefaultHints,
} from './custom-resources.ts'
import { departureHints, nullHints, readingHints } from './departures.ts'
import type { Hint } from '../hint.ts'
import { idleWriteHints, perpetualDiffHints } from './idle-writes.ts'
import { overruledOperationHints, replacingAddHints, shiftedIndexHints } from '../json-patches.ts'
import { leftoverHints, patchedDefaultHints, stoppedHints } from './leftovers.ts'
import { lostInMergeHints } from '../merge-keys.ts'
import { addedTwinHints, emptiedItemHints, prependedHints, wrongContainerHints } from './patched-lists.ts'
import { blankedKeyHints, idlePatchHints, mergedSelectorHints, replacedListHints } from '../patches.ts'
import { forwardReferenceHints, kindHints, namespaceHints, sourcelessVolumeHints, unitHints } from './pitfalls.ts'
import { repeatedKeyHints } from '../repeated-keys.ts'
import type { Rule, Situation } from '../situation.ts'
import { sideEffectHints, undoneHints } from './undone.ts'
import { unknownFieldHints } from '../unknown-fields.ts'

const ON_ANY_WRITE: Rule[] = [
  unknownFieldHints,
  departureHints,
  nullHints,
  readingHints,
  repeatedKeyHints,
  warningHints,
  conditionHints,
  kindHints,
  namespaceHints,
  sourcelessVolumeHints,
  forwardReferenceHints,
  unitHints,
]
const ON_CREATE: Rule[] = [admissionHints, unreachedDefaultHints, uncheckedSpecHints, skippedOnCreateHints]
const ON_UPDATE: Rule[] = [
  replacingAddHints,
  replacedListHints,
  leftoverHints,
  patchedDefaultHints,
  stoppedHints,
  undoneHints,
  sideEffectHints,
  orderHints,
  skippedRuleHints,
  staleReaderHints,
  statusGenerationHints,
  mergedSelectorHints,
  addedTwinHints,
  prependedHints,
  emptiedItemHints,
  blankedKeyHints,
  wrongContainerHints,
  overruledOperationHints,
  shiftedIndexHints,
  ratchetHints,
  storedObjectHints,
  heldRolloutHints,
]
/** These say that nothing happened, which matters only where no other hint says why. */
const ON_IDLE: Rule[] = [idlePatchHints, idleWriteHints]

async function all(situation: Situation, rules: Rule[]): Promise<Hint[]> {
  const hints: Hint[] = []
  for (const rule of rules) {
    const found = rule(situation)
    hints.push(...(Array.isArray(found) ? found : await found))
  }
  return hints
}

export async function acceptanceHints(situation: Situation): Promise<Hint[]> {
  const { result, existing, step } = situation
  if (!result || step.verb === 'delete') return deletionHints(situation)
  if (!existing) return all(situation, [...ON_ANY_WRITE, ...ON_CREATE])
  // A damaged list upsets all that the other rules would read from it.
  const damage = await lostInMergeHints(situation)
  const isElsewhere = ({ path }: Hint): boolean => !damage.some((one) => equal(one.path, path))
  if (damage.length > 0) return [...damage, ...(await all(situation, ON_ANY_WRITE)).filter(isElsewhere)]
  const hints = await all(situation, [...ON_ANY_WRITE, ...ON_UPDATE])
  const [perpetual] = perpetualDiffHints(situation)
  if (!perpetual) return [...(hints.length > 0 ? hints : await all(situation, ON_IDLE)), ...deletionHints(situation)]
  const mending = hints.find(({ path, action }) => action?.step?.submitted && equal(path, perpetual.path))
  return [{ ...perpetual, action: mending?.action }, ...hints.filter(({ path }) => !equal(path, perpetual.path))]
}
