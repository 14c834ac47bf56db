// Why a write was refused or surprising, and what to do. The rules load only when there may be something to explain.
import type { Engine, PlayedStep } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import { equal } from '../../values/json.ts'
import { valueAt } from '../../values/path.ts'
import type { Scenario } from '../../scenario/scenario.ts'
import type { TraceEntry } from '../../provenance/trace.ts'
import type { Hint } from './hint.ts'
import { mayBeMisread } from './text-signs.ts'

function altersWhatWasWritten({ stage, path, before, after }: TraceEntry): boolean {
  if (stage === 'admission') return path.includes('resources') || `${path.at(-1)}`.endsWith('ClassName')
  if (stage === 'defaults' && (path.at(-1) === 'emptyDir' || path.includes('requests'))) return true
  if (stage === 'response' || stage === 'conversion') return false
  return before !== undefined && stage !== 'ownership' && (after !== undefined || Boolean(before))
}

/** An empty value that was dropped, and then filled in. */
const isRefilled = ({ path, before, after }: TraceEntry, _: number, trace: TraceEntry[]): boolean =>
  (before === 0 || before === '') && after === undefined && trace.some((one) => one.after && equal(one.path, path))

/** Those for which a create can be stored as written and still surprise. */
const TRICKY_KINDS = /Definition$|Policy$|Budget$|Role$|Claim$|^Secret/

function mayNeedHints(write: Write, text: string): boolean {
  const { accepted, existing, sent, threeWay, warnings, address, trace, submitted } = write
  if (!accepted) return true
  if (sent.length === 0 && !threeWay) return false
  const { custom, kind } = address!.resource
  if (existing || custom || warnings.length > 0 || TRICKY_KINDS.test(kind)) return true
  if (Object.values(valueAt(submitted, ['data']) ?? {}).includes(null)) return true
  if (!address!.namespace && valueAt(submitted, ['metadata', 'namespace'])) return true
  return (
    trace.some(altersWhatWasWritten) ||
    trace.some(isRefilled) ||
    mayBeMisread(text) ||
    write.source.repeatsKeys === true
  )
}

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: T | undefined
  return async () => (loaded ??= await load())
}

const loadSituation = once(() => import('./situation.ts'))
const loadAccepted = once(async () => (await import('./accepted/index.ts')).acceptanceHints)
const loadRefused = once(async () => (await import('./refused/index.ts')).refusalHints)

async function workOut(engine: Engine, scenario: Scenario, write: Write, played?: PlayedStep): Promise<Hint[]> {
  const [{ Situation }, rule] = await Promise.all([loadSituation(), write.accepted ? loadAccepted() : loadRefused()])
  const playedStep =
    played ?? (await engine.play({ ...scenario, steps: scenario.steps.slice(0, write.step + 1) })).at(-1)!
  // A fault in a rule mustn't cost the verdict, nor pass unseen.
  const hints = await Situation.of(engine, scenario, write, playedStep)
    .then(rule)
    .catch((error: unknown): Hint[] => [
      { message: `kube-whatif failed to explain this write (${String(error)}). The verdict is unaffected.` },
    ])
  return hints.filter(({ message }, at) => hints.findIndex((other) => other.message === message) === at)
}

/** The engine hands out the same write for as long as the steps up to it stay the same. */
const known = new WeakMap<Write, Hint[]>()

/** Shared between calls, so never to be changed. `played` is the write's own moment, if the caller has it. */
export async function hintsFor(engine: Engine, scenario: Scenario, write: Write, played?: PlayedStep): Promise<Hint[]> {
  if (!known.has(write))
    known.set(
      write,
      mayNeedHints(write, scenario.steps[write.step]!.submitted) ? await workOut(engine, scenario, write, played) : [],
    )
  return known.get(write)!
}
