// Files that the user opens, drops or saves. They never leave the browser.
import type { Scenario } from '../../../src/workbench/light.ts'
import { messageOf, visit } from './address.ts'
import { mainLane } from '../answers/lane.ts'
import { notify } from '../scenario/store.ts'

const LARGEST_MEGABYTES = 32

type TakeText = (text: string) => void

/** A scenario file opens as a whole, and Back returns from it. Any other text goes to `takeText`. */
export async function openFiles(files: File[], takeText?: TakeText): Promise<void> {
  try {
    if (files.reduce((sum, { size }) => sum + size, 0) > LARGEST_MEGABYTES * 2 ** 20)
      throw new Error(`It has more than ${LARGEST_MEGABYTES} MB.`)
    const contents = await Promise.all(files.map(async (file) => new Uint8Array(await file.arrayBuffer())))
    const { value, failure } = await mainLane.ask('readFiles', [contents, !takeText])
    if (failure) throw new Error(failure.message)
    if (typeof value === 'string') takeText?.(value)
    else await visit(value)
  } catch (error) {
    const names = files.map(({ name }) => name).join(', ')
    notify({ tone: 'error', message: `${names} couldn't be opened. ${messageOf(error)}` })
  }
}

/** Without `takeText`, only a scenario will do. */
export function pickFiles(takeText?: TakeText): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: Boolean(takeText) })
  input.addEventListener('change', () => input.files?.length && void openFiles([...input.files], takeText))
  input.click()
}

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
