import type { Scenario } from '../../../src/workbench/light.ts'
import { mainLane } from '../answers/lane.ts'
import { notify } from '../notices.ts'

/** Saves it as it is: whoever calls this has asked about its Secrets. */
export async function saveScenario(scenario: Scenario): Promise<void> {
  const { value, failure } = await mainLane.ask('printScenario', [scenario])
  if (failure) return notify({ tone: 'error', message: `The scenario couldn't be saved. ${failure.message}` })
  const name =
    scenario.title
      ?.toLowerCase()
      .match(/[a-z\d]+/g)
      ?.slice(0, 8)
      .join('-') ?? 'scenario'
  const href = URL.createObjectURL(new Blob([value], { type: 'application/yaml' }))
  Object.assign(document.createElement('a'), { href, download: `${name}.yaml` }).click()
  setTimeout(() => URL.revokeObjectURL(href), 10_000)
}
