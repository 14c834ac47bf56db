// The loop's settings in the scenario. They come from links, so whatever doesn't fit is ignored.
import * as v from 'valibot'
import { pathText } from '../../../src/workbench/light.ts'
import { LOOP_ENTRIES, type LoopSettings } from '../../../src/workbench/light-views.ts'
import { editScenario, merged } from '../../state/scenario/edits.ts'
import { useStore } from '../../state/scenario/store.ts'

function settingsOf(loop: Record<string, unknown> = {}): LoopSettings {
  const fitting = Object.entries(LOOP_ENTRIES).filter(
    ([key, schema]) => loop[key] !== undefined && v.is(schema, loop[key]),
  )
  return { compare: 'whole', ...Object.fromEntries(fitting.map(([key]) => [key, loop[key]])) }
}

export const useLoopSettings = (): LoopSettings => settingsOf(useStore(({ scenario }) => scenario.loop))

export const editLoop = (changes: Partial<LoopSettings>): void =>
  editScenario({ loop: merged(useStore.getState().scenario.loop ?? {}, changes) })

export const patternText = (pattern: NonNullable<LoopSettings['trustLive']>[number]): string =>
  typeof pattern === 'string' ? pattern : pathText(pattern)
