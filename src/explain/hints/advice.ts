// Sentences that several hints share.
import { sentences, code } from '../words.ts'
import type { Path } from '../../values/path.ts'
import type { Verb } from '../../scenario/scenario.ts'
import type { Action, Hint } from './hint.ts'
import { COMMANDS } from './situation.ts'

const MANNERS: Partial<Record<Verb, string>> = {
  replace: ', since it sends the whole object and merges nothing',
  'merge-patch': ', since it takes each list as it is written',
}

/** Says that the action's verb works, if there is such an action. */
export function verbWorks(action: Action | undefined, deed?: string): string | undefined {
  const verb = action?.step?.verb
  return verb && `${code(COMMANDS[verb]!)} ${deed ?? `accepts the same text${MANNERS[verb] ?? ''}`}.`
}

export function hint(path: Path | undefined, parts: (string | false | undefined)[], action?: Action): Hint {
  return { message: sentences(...parts), ...(path?.length && { path }), ...(action && { action }) }
}

/** The items under each key, in the order in which the keys first come. */
export function grouped<T>(items: T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>()
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))!).push(item)
  return [...groups.values()]
}
