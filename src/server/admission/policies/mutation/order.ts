// The server runs mutating policies, bindings and params in no fixed order. This finds out whether that matters.
import { WorkAllowance } from '../../../../cel/index.ts'
import { Refusal } from '../../../../errors/refusal.ts'
import { equal, type Json } from '../../../../values/json.ts'
import type { Round } from '../invocation.ts'
import { emptyRun } from '../policy-set.ts'
import { Interplay } from './interplay.ts'
import { Pass, type MutatingInvocation } from './pass.ts'

/** Four can run in 24 orders, and five in 120. */
const MOST_PERMUTED = 4

/** The object, or the first error, that both passes lead to. The built-in plugins between the passes are left out. */
function outcomeInOrder(order: MutatingInvocation[], round: Round, interplay?: Interplay): Json {
  const trial = order.map((invocation) => ({ ...invocation, run: emptyRun() }))
  const firstError = (): string | undefined => {
    const failed = trial.find(({ run }) => run.failures.some(({ actions }) => actions.length > 0))
    return failed && [failed.binding.metadata.name, failed.run.failures[0]?.message].join(' ')
  }
  try {
    const first = new Pass(round, { start: (matched) => round.attributes.object(matched) }).run(trial)
    interplay?.watch(trial, first.result)
    const { result, reinvocable } = first
    if (firstError() || !result || reinvocable.size === 0) return firstError() ?? result ?? null
    const second = new Pass(round, { start: () => result, again: reinvocable }).run(trial)
    return firstError() ?? second.result ?? result
  } catch (error) {
    if (error instanceof Refusal) return error.message
    throw error
  }
}

function permutations<T>(items: T[]): T[][] {
  if (items.length < 2) return [items]
  return items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]))
}

/** The server goes through all bindings of a policy before the next policy, and likewise through a binding's params. */
function isPossible(order: MutatingInvocation[]): boolean {
  return (['policy', 'binding'] as const).every((level) => {
    const stretches = order.filter((invocation, at) => invocation[level] !== order[at - 1]?.[level])
    return stretches.length === new Set(order.map((invocation) => invocation[level])).size
  })
}

/** The order of names and its reverse settle it, unless one mutation touches what another reads or changes. */
function doesOrderMatter(invocations: MutatingInvocation[], { attributes }: Round): 'no' | 'yes' | 'perhaps' {
  let isCutShort = false
  const caveat = (text: string): void => {
    isCutShort ||= text.includes('left out')
  }
  const round: Round = { attributes, allowance: new WorkAllowance(), caveat }
  const interplay = new Interplay()
  const byName = outcomeInOrder(invocations, round, interplay)
  let isSame = equal(byName, outcomeInOrder(invocations.toReversed(), round, interplay))
  if (isSame && invocations.length > 2 && interplay.isFound) {
    if (invocations.length > MOST_PERMUTED) return 'perhaps'
    const orders = permutations(invocations).slice(1, -1).filter(isPossible)
    isSame = orders.every((order) => equal(byName, outcomeInOrder(order, round)))
  }
  return isCutShort ? 'perhaps' : isSame ? 'no' : 'yes'
}

/** For invocations that have run in the order of their names. */
export function noteOrder(invocations: MutatingInvocation[], round: Round): void {
  const isIdle = ({ run }: MutatingInvocation): boolean => run.changes.length + run.failures.length === 0
  if (invocations.length < 2 || invocations.every(isIdle)) return
  const matters = doesOrderMatter(invocations, round)
  if (matters === 'no') return
  const names = [...new Set(invocations.map(({ policy }) => policy.metadata.name))]
  const what = names.length > 1 ? `the mutating policies ${names.join(', ')}` : `the bindings and params of ${names[0]}`
  const effect = matters === 'yes' ? 'gives' : 'may give'
  round.caveat(
    `The server runs ${what} in no fixed order, and another order ${effect} another result. This is the order of their names.`,
  )
}
