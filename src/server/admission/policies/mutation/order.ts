// The server runs mutating policies, bindings and params in no fixed order. This finds out whether that matters.
import { Refusal } from '../../../../errors/refusal.ts'
import { equal, type Json } from '../../../../values/json.ts'
import type { Round } from '../invocation.ts'
import { emptyRun } from '../policy-set.ts'
import { Pass, type MutatingInvocation } from './pass.ts'

/** The object, or the first error, that both passes lead to. The built-in plugins between the passes are left out. */
function outcomeInOrder(order: MutatingInvocation[], round: Round): Json {
  const trial = order.map((invocation) => ({ ...invocation, run: emptyRun() }))
  const firstError = (): string | undefined => {
    const failed = trial.find(({ run }) => run.failures.some(({ actions }) => actions.length > 0))
    return failed && [failed.binding.metadata.name, failed.run.failures[0]?.message].join(' ')
  }
  try {
    const first = new Pass(round, { start: (matched) => round.attributes.object(matched) }).run(trial)
    const { result, reinvocable } = first
    if (firstError() || !result || reinvocable.size === 0) return firstError() ?? result ?? null
    const second = new Pass(round, { start: () => result, again: reinvocable }).run(trial)
    return firstError() ?? second.result ?? result
  } catch (error) {
    if (error instanceof Refusal) return error.message
    throw error
  }
}

/** Compares the order of names with its reverse, in which every two have changed places. */
export function noteOrder(invocations: MutatingInvocation[], round: Round): void {
  if (invocations.length < 2) return
  const caveats = new Set<string>()
  const trial: Round = { ...round, caveat: (text) => caveats.add(text) }
  const isSame = equal(outcomeInOrder(invocations, trial), outcomeInOrder(invocations.toReversed(), trial))
  const isCutShort = [...caveats].some((text) => text.includes('left out'))
  if (isSame && !isCutShort) return
  const names = [...new Set(invocations.map(({ policy }) => policy.metadata.name))]
  const what = names.length > 1 ? `the mutating policies ${names.join(', ')}` : `the bindings and params of ${names[0]}`
  const effect = isCutShort ? 'may give' : 'gives'
  round.caveat(
    `The server runs ${what} in no fixed order, and another order ${effect} another result. This is the order of their names.`,
  )
}
