import { useEffect, useState } from 'react'
import { mainLane, sideLane, type Answer, type Args, type CallName, type Value } from './lane.ts'
import { useStore } from './store.ts'

/** The side lane waits for a pause in the typing. */
const PAUSE = 200

type Asked<N extends CallName> = Partial<Answer<Value<N>>> & { stale: boolean }
type Extra<N extends CallName> = Args<N> extends [unknown, unknown, ...infer Rest] ? Rest : never

/**
 * Calls `workbench[name](scenario, focus, ...extra)` for the result that is showing, and again when that or `extra`
 * changes. The last answer stays, marked stale, until the next comes.
 */
export function useAnswer<N extends CallName>(name: N, lane: 'main' | 'side', ...extra: Extra<N>): Asked<N> {
  const shown = useStore((state) => state.shown)
  const extraText = JSON.stringify(extra)
  const [latest, setLatest] = useState<{ answer: Answer<Value<N>>; shown: unknown; extraText: string }>()
  useEffect(() => {
    if (!shown) return undefined
    const { scenario, report } = shown
    const focus = { step: report.step, document: report.write.document }
    const args = [scenario, focus, ...(JSON.parse(extraText) as unknown[])] as Args<N>
    const superseded = new AbortController()
    const ask = async (): Promise<void> => {
      const answer = await (lane === 'main' ? mainLane : sideLane).ask(name, args, superseded.signal)
      if (!superseded.signal.aborted) setLatest({ answer, shown, extraText })
    }
    const timer = setTimeout(() => void ask(), lane === 'main' ? 0 : PAUSE)
    return () => {
      clearTimeout(timer)
      superseded.abort()
    }
  }, [name, lane, shown, extraText])
  return { ...latest?.answer, stale: latest?.shown !== shown || latest?.extraText !== extraText } as Asked<N>
}
