import { useEffect, useState } from 'react'
import { mainLane, type Value } from '../../state/answers/lane.ts'
import { useStore } from '../../state/scenario/store.ts'

export type ClusterReport = Value<'clusterReport'>

/** What became of the cluster's objects. It is asked for after the verdict, when the engine has them ready. */
export function useClusterReport(): ClusterReport | undefined {
  const answered = useStore(({ latest }) => (latest?.scenario.cluster ? latest.scenario : undefined))
  const [report, setReport] = useState<ClusterReport>()
  useEffect(() => {
    if (!answered) return undefined
    const superseded = new AbortController()
    void mainLane.ask('clusterReport', [{ ...answered, steps: [] }], superseded.signal).then(({ value }) => {
      if (!superseded.signal.aborted) setReport(value)
    })
    return () => superseded.abort()
  }, [answered])
  return answered && report
}
