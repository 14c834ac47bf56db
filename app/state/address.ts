// The URL's fragment holds the whole scenario: it is read at each visit and rewritten after each edit.
import { checkScenario, fromLink, toLink, type Scenario } from '../../src/workbench/light.ts'
import { EXAMPLE } from './example.ts'
import { notify, openScenario, useStore } from './store.ts'

/** Browsers refuse to rewrite the address many times a second. */
const WRITE_EVERY = 320
const UNWRITTEN = 'kube-whatif:unwritten'

/** The scenario that the address stands for. */
let written: Scenario | undefined
let timer: ReturnType<typeof setTimeout> | undefined
let visits = 0

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

const scenarioAt = (fragment: string): Promise<Scenario> =>
  fragment.length > 1 ? fromLink(fragment) : Promise.resolve(EXAMPLE)

/** The last keystrokes before a reload, which the address hadn't caught up with. */
function takeUnwritten(): Scenario | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(UNWRITTEN) ?? '{}') as { fragment?: string; scenario?: unknown }
    if (kept.fragment !== location.hash) return undefined
    sessionStorage.removeItem(UNWRITTEN)
    return checkScenario(kept.scenario)
  } catch {
    return undefined
  }
}

function keepUnwritten(fragment: string): void {
  const { scenario, opened } = useStore.getState()
  try {
    if (opened && scenario !== written) sessionStorage.setItem(UNWRITTEN, JSON.stringify({ fragment, scenario }))
  } catch {
    // Storage is off or full, and the address is at most a moment behind.
  }
}

async function readAddress(): Promise<void> {
  const visit = ++visits
  const unwritten = takeUnwritten()
  clearTimeout(timer)
  timer = undefined
  try {
    const scenario = unwritten ?? (await scenarioAt(location.hash))
    if (visit !== visits) return
    openScenario(scenario)
    written = unwritten || location.hash.length <= 1 ? undefined : useStore.getState().scenario
  } catch (error) {
    const isFirst = useStore.getState().opened === 0
    if (isFirst) openScenario(EXAMPLE)
    written = useStore.getState().scenario
    const instead = isFirst ? 'What you see below is an example.' : 'What you had open is still below.'
    notify({ tone: 'error', message: `${messageOf(error)} ${instead}` })
  }
}

/** Brings the address up to date. */
export async function writeAddress(): Promise<void> {
  const [{ scenario }, visit] = [useStore.getState(), visits]
  if (scenario === written) return
  const fragment = await toLink(scenario)
  if (visit !== visits) return
  history.replaceState(null, '', fragment)
  written = scenario
}

/** Opens a scenario, or a fragment, as a new entry of the history, so that Back returns to the work. */
export async function visit(to: Scenario | string): Promise<void> {
  await writeAddress()
  history.pushState(null, '', typeof to === 'string' ? to : await toLink(to))
  await readAddress()
}

export function followAddress(): void {
  useStore.subscribe(({ scenario, opened }, before) => {
    if (scenario === before.scenario && opened === before.opened) return
    timer ??= setTimeout(() => {
      timer = undefined
      writeAddress().catch((error: unknown) =>
        notify({
          tone: 'error',
          message: `The address can't hold this scenario, so save it as a file. ${messageOf(error)}`,
        }),
      )
    }, WRITE_EVERY)
  })
  addEventListener('hashchange', ({ oldURL }) => {
    keepUnwritten(new URL(oldURL).hash)
    void readAddress()
  })
  addEventListener('pagehide', () => keepUnwritten(location.hash))
  void readAddress()
}
