import type { Engine } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import type { JsonObject } from '../../values/json.ts'
import { valueAt } from '../../values/path.ts'
import type { Scenario, Step } from '../../scenario/scenario.ts'
import type { Blame, Turn } from './settings.ts'

/** A turn, with what the verdict needs to know of it. */
export interface Move {
  note: string
  write?: Write
  /** The fields that made the writer write. */
  fields: Blame[]
}

export interface Writer {
  name: string
  move(run: ClusterRun): Promise<Move>
}

export function lastWrite(writes: Write[]): Write {
  const write = writes.at(-1)
  if (!write) throw new Error('A step gave no write.')
  return write
}

/** A scenario that grows by a step with each write, and the one object that its writers care for. */
export class ClusterRun {
  readonly caveats = new Set<string>()

  live: JsonObject | null = null

  constructor(
    private readonly engine: Engine,
    private scenario: Scenario,
  ) {}

  /** What the step would do. */
  async rehearse(step: Step): Promise<Write[]> {
    const played = await this.engine.play({ ...this.scenario, steps: [...this.scenario.steps, step] })
    return played.at(-1)?.writes ?? []
  }

  async write(step: Step): Promise<Write> {
    const write = lastWrite(await this.rehearse(step))
    this.scenario = { ...this.scenario, steps: [...this.scenario.steps, step] }
    for (const caveat of write.caveats) this.caveats.add(caveat)
    if (write.accepted) this.live = write.current
    return write
  }

  turnOf({ name }: Writer, { note, write }: Move): Turn {
    const resourceVersion = valueAt(this.live, ['metadata', 'resourceVersion'])
    const generation = valueAt(this.live, ['metadata', 'generation'])
    const sent = write !== undefined && write.sent.length > 0
    return {
      writer: name,
      sent,
      stored: write?.stored ?? false,
      ...(sent && { code: write.code }),
      note,
      ...(typeof resourceVersion === 'string' && { resourceVersion }),
      ...(generation !== undefined && { generation: Number(generation) }),
    }
  }
}
