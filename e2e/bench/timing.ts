export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export const percentile = (times: number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.min(times.length - 1, Math.floor(times.length * share))]!

export const median = (times: number[]): number => percentile(times, 0.5)

/** Medians in milliseconds, and how many times faster kube-whatif should be. */
export interface Race {
  work: string
  ours: number
  theirs: number
  goal?: number
}
