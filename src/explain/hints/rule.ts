// The forms of a rule, and the two ways of running a list of them.
import type { FieldError } from '../../errors/field-error.ts'
import type { Facts } from './facts.ts'
import type { Hint } from './hint.ts'
import type { Situation } from './situation.ts'

/** `S` says what is known in the list that the rule stands in: in an update, that there is an existing object. */
export interface Rule<S extends Situation = Situation> {
  /** Stable: `subject/name`. */
  id: string
  /** The precondition. It is asked about every write, so it must be cheap. */
  applies(facts: Facts): boolean
  /** May still find nothing to say. It states only what the objects, the provenance or a trial show. */
  explain(situation: S): Hint[] | Promise<Hint[]>
}

/** A rule about one of a refusal's field errors. It goes by the error's type, code and path, never by its words. */
export interface ErrorRule {
  id: string
  applies(error: FieldError, facts: Facts): boolean
  explain(situation: Situation, error: FieldError): Hint | undefined | Promise<Hint | undefined>
}

async function hintsOf<S extends Situation>(rule: Rule<S>, situation: S): Promise<Hint[]> {
  return (await rule.explain(situation)).map((hint) => ({ rule: rule.id, ...hint }))
}

export async function explainByAll<S extends Situation>(rules: readonly Rule<S>[], situation: S): Promise<Hint[]> {
  const hints: Hint[] = []
  for (const rule of rules) if (rule.applies(situation)) hints.push(...(await hintsOf(rule, situation)))
  return hints
}

/** The hints of the first rule that has any. */
export async function explainByFirst<S extends Situation>(rules: readonly Rule<S>[], situation: S): Promise<Hint[]> {
  for (const rule of rules) {
    const hints = rule.applies(situation) ? await hintsOf(rule, situation) : []
    if (hints.length > 0) return hints
  }
  return []
}
