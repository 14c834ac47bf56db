// The hints for a write that was refused, by kubectl or by the server.
import type { FieldError } from '../../../errors/field-error.ts'
import { equal } from '../../../values/json.ts'
import { isMerged } from '../../asked.ts'
import { hint, verbWorks } from '../advice.ts'
import { allocationFailureHints, allocationHint } from './allocation.ts'
import { conflictHints } from './conflicts.ts'
import { existenceHints, unknownKindHints } from './existence.ts'
import {
  badName,
  bothHalves,
  fileMode,
  missingVolume,
  quotedPort,
  relatedFields,
  repeatedValue,
  selectorMismatch,
  tooLarge,
  unsupportedValue,
  type ErrorRule,
} from './field-advice.ts'
import { gateHints } from './gates.ts'
import type { Hint } from '../hint.ts'
import { immutableHint } from './immutable.ts'
import { failedOperationHints } from '../json-patches.ts'
import { kindErrorHint, knownErrorHint } from './known-errors.ts'
import { applyKeyHints, brokenMergeHints } from '../merge-keys.ts'
import { knownRefusalHints } from './known-refusals.ts'
import { mishapHints } from './mishaps.ts'
import { patchTypeHints } from '../patches.ts'
import { repeatedKeyHints } from '../repeated-keys.ts'
import { addedItemHint, missingFieldHint, partialCreateHints, removedRequiredHints } from './required.ts'
import type { Rule, Situation } from '../situation.ts'
import { alternativesHint, customRuleHint, schemaBoundHint } from './schema-errors.ts'
import { dispensable, emptiedMapping, emptyButSet, soleValue, triedHalves, triedLeftover } from './trials.ts'
import { unreadableHints } from './unreadable.ts'
import { unknownFieldHints } from '../unknown-fields.ts'
import { duplicateHint, inheritedHint, unwrittenHint } from '../unwritten.ts'
import { wrongTypeHints } from './wrong-types.ts'

const MOST_ERRORS = 8

/** Those whose own wording says more than where the value came from. */
const isSelfExplained = ({ field, detail }: FieldError): boolean =>
  /restartPolicy$|^status\.loadBalancer\.ingress$|^metadata\.resourceVersion$|^status\.storedVersions/.test(field) ||
  detail.includes('"null"')

/** A mount whose volume is faulty, or was removed by this patch, isn't itself at fault. */
const isFollowOn = ({ write, step }: Situation, { type }: FieldError): boolean =>
  type === 'FieldValueNotFound' &&
  (step.verb.endsWith('-patch') || write.refusal!.errors.some(({ path }) => path.includes('volumes')))

/** For each error, the first rule that has something to say. */
const ERROR_RULES: ErrorRule[] = [
  tooLarge,
  emptiedMapping,
  (situation, error) => (isSelfExplained(error) ? knownErrorHint(situation, error) : undefined),
  allocationHint,
  immutableHint,
  duplicateHint,
  addedItemHint,
  selectorMismatch,
  alternativesHint,
  (situation, error) => (isFollowOn(situation, error) ? missingVolume(situation, error) : undefined),
  async (situation, error) => {
    const [origin, advice] = [
      await inheritedHint(situation, error),
      kindErrorHint(situation, error) ?? knownErrorHint(situation, error),
    ]
    return origin && advice && !origin.action ? hint(origin.path, [origin.message, advice.message]) : origin
  },
  unsupportedValue,
  kindErrorHint,
  unwrittenHint,
  knownErrorHint,
  customRuleHint,
  fileMode,
  badName,
  missingVolume,
  quotedPort,
  repeatedValue,
  bothHalves,
  triedHalves,
  triedLeftover,
  missingFieldHint,
  schemaBoundHint,
  relatedFields,
  emptyButSet,
  soleValue,
  dispensable,
]

async function fieldErrorHints(situation: Situation): Promise<Hint[]> {
  const hints: Hint[] = []
  for (const error of situation.write.refusal?.errors.slice(0, MOST_ERRORS) ?? [])
    for (const rule of ERROR_RULES) {
      const found = await rule(situation, error)
      if (!found) continue
      hints.push(found)
      break
    }
  // Where another verb cures all the errors, they have one cause.
  const cure = hints.find(({ action }) => action?.step?.verb)
  return cure ? [cure] : hints
}

/** An unknown field may also be why a required one is missing, where validation lets it pass. */
const decodingHints: Rule = async (situation) => {
  const { code: status, refusal, problem } = situation.write
  const isRead = problem ? /cannot unmarshal|error validating/.test(problem.message) : [400, 422, 500].includes(status)
  const hints = isRead ? [...(await wrongTypeHints(situation)), ...(await unknownFieldHints(situation))] : []
  return hints.length > 0 && refusal?.errors.some(({ field }) => field !== 'patch')
    ? [
        ...hints,
        ...(await fieldErrorHints(situation)).filter(({ path }) => !hints.some((one) => equal(one.path, path))),
      ]
    : hints
}

/** The first that has something to say. */
const RULES: Rule[] = [
  patchTypeHints,
  unknownKindHints,
  existenceHints,
  conflictHints,
  mishapHints,
  unreadableHints,
  failedOperationHints,
  brokenMergeHints,
  applyKeyHints,
  allocationFailureHints,
  decodingHints,
  removedRequiredHints,
  partialCreateHints,
  fieldErrorHints,
  knownRefusalHints,
]

/** Where the merge may be at fault though no rule sees how. */
async function otherVerbHints(situation: Situation): Promise<Hint[]> {
  const { existing, write, step } = situation
  if (!existing || write.sent.length === 0 || step.verb === 'delete' || step.verb === 'create' || step.subresource)
    return []
  const action = await situation.otherVerb([isMerged(write) ? 'replace' : 'apply', 'strategic-patch', 'merge-patch'])
  return action
    ? [hint(undefined, ['The refusal comes from how this verb treats the existing object.', verbWorks(action)], action)]
    : []
}

export async function refusalHints(situation: Situation): Promise<Hint[]> {
  let hints: Hint[] = []
  for (const rule of [...RULES, otherVerbHints]) if (hints.length === 0) hints = await rule(situation)
  return [
    ...hints,
    ...repeatedKeyHints(situation),
    ...(hints.some(({ action }) => action) ? [] : await gateHints(situation)),
  ]
}
