// Going from one lesson to the next in front of a room.
import { ENTRIES, type Listed } from '../lessons/entries.ts'
import { outsideHistory } from '../state/history/history.ts'
import { editView } from '../state/scenario/edits.ts'
import { useStore } from '../state/scenario/store.ts'
import { viewOf } from '../state/scenario/view.ts'

/** The lessons before and after the open one. It is known by its title, which picking a step leaves alone. */
export function neighboursOf(title: string | undefined): { before?: Listed; after?: Listed } {
  const at = ENTRIES.findIndex((entry) => entry.title === title)
  return at === -1 ? {} : { before: ENTRIES[at - 1], after: ENTRIES[at + 1] }
}

/** Hidden verdicts stay hidden in whatever is opened next. Returns the way to end that. */
export const keepVerdictsHidden = (): (() => void) =>
  useStore.subscribe(({ opened }, before) => {
    if (opened !== before.opened && viewOf(before.scenario).predict) outsideHistory(() => editView({ predict: true }))
  })
