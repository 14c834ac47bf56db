import type { Path } from '../../../src/workbench/light.ts'
import { reveal } from '../../editor/handle.ts'
import { mainLane } from './lane.ts'
import { useStore } from '../scenario/store.ts'
import { focusOf } from './use-answer.ts'

/** Goes to a path of the shown object in the Submitted editor, or as near to it as the text has. */
export async function revealPath(path: Path): Promise<void> {
  const { shown } = useStore.getState()
  const place = shown && (await mainLane.ask('place', [shown.scenario, focusOf(shown), path])).value
  if (place) reveal('Submitted', place)
}
