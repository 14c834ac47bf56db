// A gate's life, as generated/gates.json holds it.

export type GateStage = 'alpha' | 'beta' | 'ga' | 'deprecated'

export interface GateState {
  stage: GateStage
  default: boolean
  /** It can't be set against its default. */
  locked: boolean
}

/** A run of releases, by minor version, in which a gate stayed the same. */
export interface GateSpan extends GateState {
  from: number
  to: number
}

/** Oldest first: `21-22:beta:on 23-24:ga:on:locked`. None for a gate that no release has. */
export function spansOf(life: string | undefined): GateSpan[] {
  return (life?.split(' ') ?? []).map((span) => {
    const [from, to, stage, value, lock] = span.split(/[-:]/)
    return {
      from: Number(from),
      to: Number(to),
      stage: stage as GateStage,
      default: value === 'on',
      locked: lock === 'locked',
    }
  })
}

/** A gate is off before it comes, and stays as it last was once it is removed. */
export const defaultIn = (spans: GateSpan[], minor: number): boolean =>
  spans.findLast(({ from }) => from <= minor)?.default ?? false
