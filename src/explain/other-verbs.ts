// Which other verbs could send a step's text. The page's main thread asks this too.
import { takesOption, VERB_TABLE, VERBS, type Step, type Verb } from '../scenario/scenario.ts'

/** These take a manifest too, but are no way of deploying one. */
const SET_APART: Verb[] = ['store', 'delete', 'put']

/** Whether a verb takes this sort of text, and would send it to the same subresource. */
export const canSend = (verb: Verb, step: Step): boolean =>
  VERB_TABLE[verb].takes === VERB_TABLE[step.verb].takes && (!step.subresource || takesOption(verb, 'subresource'))

/** The verbs worth trying in the place of a step's own, with that one, in the order of the table. */
export function alternativesTo(step: Step): Verb[] {
  if (step.verb === 'store' || step.verb === 'delete') return [step.verb]
  const isAlternative = (verb: Verb): boolean =>
    canSend(verb, step) && !SET_APART.includes(verb) && VERB_TABLE[verb].patchType !== 'json'
  return VERBS.filter((verb) => verb === step.verb || isAlternative(verb))
}

const USUAL_RIVALS: Partial<Record<Verb, Verb>> = {
  apply: 'server-side-apply',
  'strategic-patch': 'merge-patch',
  helm: 'helm3',
  helm3: 'helm',
  'raw-apply': 'server-side-apply',
}

/** The verb that a step's own is compared with until the reader picks one. Nothing if no other fits. */
export function rivalOf(step: Step): Verb | undefined {
  const others = alternativesTo(step).filter((verb) => verb !== step.verb)
  if (VERB_TABLE[step.verb].patchType === 'json') return undefined
  const preferred = [USUAL_RIVALS[step.verb], 'apply', 'server-side-apply'] as const
  return preferred.find((verb) => verb && others.includes(verb)) ?? others[0]
}
