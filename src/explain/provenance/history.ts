// The earlier writes of an object. Each step is indexed once, so a long story costs little more than a short one.
import type { PlayedStep } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import { valueAt } from '../../values/path.ts'

/** A write, with the state after its step. For an object of the scenario's `cluster` that is the state at the start. */
export interface PlayedWrite {
  write: Write
  playedStep: PlayedStep
}

export const objectKey = (resourceId: string, name: string, namespace = ''): string =>
  `${resourceId}\n${namespace}\n${name}`

function keyOf({ address, current }: Write): string | undefined {
  const generated = valueAt(current, ['metadata', 'name'])
  const name = address?.name || (typeof generated === 'string' ? generated : '')
  return address && objectKey(address.resource.id, name, address.namespace)
}

const indexes = new WeakMap<PlayedStep, Map<string | undefined, Write[]>>()

/** The step's accepted writes of an object, in their order. Reads and dry runs aren't among them. */
function writesIn(playedStep: PlayedStep, key: string): Write[] {
  let index = indexes.get(playedStep)
  if (!index) {
    index = new Map()
    for (const write of playedStep.before ? playedStep.writes : playedStep.setting.clusterWrites) {
      if (!write.accepted || !write.current || write.sent[0]?.request.dryRun) continue
      const writes = index.get(keyOf(write)) ?? []
      index.set(keyOf(write), writes)
      writes.push(write)
    }
    indexes.set(playedStep, index)
  }
  return index.get(key) ?? []
}

/** For each state, the answers that `lastWriteOf` has given about it. */
const answers = new WeakMap<PlayedStep, Map<string, PlayedWrite | undefined>>()

/** The last accepted write of an object, up to and including a step. */
export function lastWriteOf(key: string, upTo: PlayedStep): PlayedWrite | undefined {
  let found: PlayedWrite | undefined
  for (let playedStep: PlayedStep | undefined = upTo; playedStep && !found; playedStep = playedStep.before) {
    const known = answers.get(playedStep)
    if (known?.has(key)) {
      found = known.get(key)
      break
    }
    const write = writesIn(playedStep, key).at(-1)
    found = write && { write, playedStep }
  }
  answers.set(upTo, (answers.get(upTo) ?? new Map<string, PlayedWrite | undefined>()).set(key, found))
  return found
}

/** The write that left the object as this one found it. */
export function previousWrite({ write, playedStep }: PlayedWrite): PlayedWrite | undefined {
  const key = keyOf(write)
  if (!key || !write.existing) return undefined
  const inSameStep = writesIn(playedStep, key).findLast(({ document }) => document < write.document)
  if (inSameStep) return { write: inSameStep, playedStep }
  return playedStep.before && lastWriteOf(key, playedStep.before)
}
