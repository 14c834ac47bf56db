import { isDeepStrictEqual } from 'node:util'
import type { Case, RecordedCase } from '../judge/case-files.ts'
import { TERMINAL_LIMIT } from '../judge/terminal.ts'
import type { Player } from '../player/player.ts'
import { expectation, expectedRefusals } from './expectation.ts'

export async function record(player: Player, item: Case): Promise<RecordedCase> {
  const outcomes = await player.play(item.scenario)
  if (outcomes.some(({ code }) => code === 504)) throw new Error('the server timed out')
  const terminal = outcomes.map((outcome) => outcome.terminal.slice(0, TERMINAL_LIMIT))
  const refusals = expectedRefusals(item.scenario, outcomes)
  return { ...item, expected: expectation(item.scenario, outcomes), ...(refusals && { refusals }), terminal }
}

/** A test needs a case that the server answers the same way each time. */
export async function recordTwice(player: Player, item: Case): Promise<RecordedCase> {
  const [first, second] = [await record(player, item), await record(player, item)]
  if (!isDeepStrictEqual(first.expected, second.expected)) throw new Error('two plays gave different answers')
  return first
}
