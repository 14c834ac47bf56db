// Turns the failures of policies into the server's refusal.
import { Refusal } from '../../../errors/refusal.ts'
import type { Policy } from '../../../kinds/shared/admission-policy/types.ts'
import { quote } from '../../../values/go-text.ts'
import { concatenated } from '../../../values/lists.ts'
import { valueAt } from '../../../values/path.ts'
import { denial, type AdmissionContext, type Review } from '../plugin.ts'
import type { Failure, PolicyRecord, RunRecord } from './record.ts'

export interface PlacedFailure {
  policy: Policy
  run: RunRecord
  failure: Failure
}

const CODES: Record<string, number> = { Forbidden: 403, RequestEntityTooLarge: 413 }

export const failuresWith = (action: string, records: PolicyRecord[]): PlacedFailure[] =>
  concatenated(records, ({ policy, runs }) =>
    concatenated(runs, (run) =>
      run.failures.filter(({ actions }) => actions.includes(action)).map((failure) => ({ policy, run, failure })),
    ),
  )

/** `'replica-limit' with binding 'everywhere'` */
export function policyAndBinding({ policy, run: { binding } }: PlacedFailure): string {
  return `'${policy.metadata.name}'${binding ? ` with binding '${binding.metadata.name}'` : ''}`
}

function reasonOf({ policy, failure: { cause, expression } }: PlacedFailure): string {
  const reason = cause === 'false' && expression && valueAt(policy, [...expression.path.slice(0, -1), 'reason'])
  return typeof reason === 'string' ? reason : 'Invalid'
}

export function validatingDenial(denied: PlacedFailure, { object }: Review, context: AdmissionContext): Refusal {
  const why = `ValidatingAdmissionPolicy ${policyAndBinding(denied)} denied request: ${denied.failure.message}`
  const { message, details } = denial(object, context, why).status
  const reason = reasonOf(denied)
  return new Refusal(CODES[reason] ?? 422, reason, message, { ...details, causes: [{ message: why }] })
}

/** It names every failure, those of the configuration first. */
export function mutatingDenial(failures: PlacedFailure[], { object }: Review, context: AdmissionContext): Refusal {
  const misconfigured = failures.filter(({ failure }) => failure.cause === 'configuration')
  const causes = [...misconfigured, ...failures.filter(({ failure }) => failure.cause !== 'configuration')].map(
    (placed) => {
      const who = placed.run.binding ? policyAndBinding(placed) : quote(placed.policy.metadata.name ?? '')
      return { message: `policy ${who} denied request: ${placed.failure.message}` }
    },
  )
  const { details } = denial(object, context, '').status
  const reason = misconfigured.length > 0 ? 'Forbidden' : 'Invalid'
  return new Refusal(403, reason, causes[0]?.message ?? '', { ...details, causes })
}
