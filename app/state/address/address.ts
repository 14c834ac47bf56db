// The URL's fragment holds the whole scenario: it is read at each visit and rewritten after each edit.
import { checkScenario, fragmentOf, fromLink, type Scenario } from '../../../src/workbench/light.ts'
import { openAsEdit } from '../history/history.ts'
import { messageOf, notify, useNotice } from '../notices.ts'
import { EXAMPLE } from '../scenario/example.ts'
import { openScenario, useStore } from '../scenario/store.ts'
import { linkOf } from './link.ts'

/** Rewriting the address keeps a browser busy, and it refuses to do so many times a second. So that waits for a pause. */
const PAUSE = 320
/** Chromium opens no longer address. */
const LONGEST_FRAGMENT = 2_000_000
const UNWRITTEN = 'kube-whatif:unwritten'
const TOO_LARGE = "The address can't hold this scenario, so save it as a file."

/** The scenario that the address stands for. */
let written: Scenario | undefined
/** The address lacks part of it, so the browser's session keeps all of it for a reload. */
let isAddressShortened = false
let timer: ReturnType<typeof setTimeout> | undefined
let visits = 0
/** The fragment of the history entry that the open scenario belongs to. */
let ownFragment: string | undefined
/** What the entry had before its last rewrite. A reload that was under way by then comes back with that. */
let formerFragment: string | undefined

const isReload = (): boolean =>
  performance.getEntriesByType('navigation').some((entry) => 'type' in entry && entry.type === 'reload')

export async function scenarioAt(fragment: string): Promise<Scenario> {
  if (fragment.startsWith('#lesson/'))
    return (await import('../../lessons/load.ts')).lessonAt(`#${fragmentOf(fragment)}`)
  return fragment.length > 1 ? fromLink(fragment) : EXAMPLE
}

/** The last keystrokes before a reload, which the address hadn't caught up with. */
function takeUnwritten(): Scenario | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(UNWRITTEN) ?? '{}') as Record<string, unknown>
    const isOvertaken = visits === 1 && isReload() && kept.former === location.hash
    if (kept.fragment !== location.hash && !isOvertaken) return undefined
    sessionStorage.removeItem(UNWRITTEN)
    return checkScenario(kept.scenario)
  } catch {
    return undefined
  }
}

function keepUnwritten(fragment: string, former?: string): void {
  const { scenario, opened } = useStore.getState()
  try {
    if (opened && (scenario !== written || isAddressShortened || former !== undefined))
      sessionStorage.setItem(UNWRITTEN, JSON.stringify({ fragment, former, scenario }))
  } catch {
    // Storage is off or full, and the address is at most a moment behind.
  }
}

async function readAddress(given?: Scenario): Promise<void> {
  const visit = ++visits
  const unwritten = given ?? takeUnwritten()
  formerFragment = undefined
  clearTimeout(timer)
  try {
    const scenario = unwritten ?? (await scenarioAt(location.hash))
    if (visit !== visits) return
    ownFragment = location.hash
    isAddressShortened = false
    if (given) openAsEdit(given)
    else openScenario(scenario)
    if (unwritten || location.hash.length <= 1) {
      written = undefined
      await tryToWriteAddress()
    } else written = useStore.getState().scenario
  } catch (error) {
    if (visit !== visits) return
    ownFragment = location.hash
    const isFirst = useStore.getState().opened === 0
    if (isFirst) openScenario(EXAMPLE)
    written = useStore.getState().scenario
    const instead = isFirst ? 'What you see below is an example.' : 'What you had open is still below.'
    notify({ tone: 'error', message: `${messageOf(error)} ${instead}`, untilNextEdit: true })
  }
}

/** Brings the address up to date. */
export async function writeAddress(): Promise<void> {
  const { scenario } = useStore.getState()
  const visit = visits
  if (scenario === written) return
  const { fragment, isShortened } = await linkOf(scenario)
  // The user may have gone to another link meanwhile, whose address must stay.
  if (visit !== visits || location.hash !== ownFragment) return
  // A later edit's link may be ready first, as it may need no help from the worker.
  if (written === useStore.getState().scenario) return
  if (fragment.length > LONGEST_FRAGMENT) throw new Error('It would have over two million characters.')
  formerFragment = location.hash
  history.replaceState(null, '', fragment)
  written = scenario
  ownFragment = fragment
  isAddressShortened = isShortened
  if (useNotice.getState()?.message.startsWith(TOO_LARGE)) notify(undefined)
}

const tryToWriteAddress = (): Promise<void> =>
  writeAddress().catch((error: unknown) =>
    notify({
      tone: 'error',
      message: `${TOO_LARGE} ${messageOf(error)}`,
    }),
  )

/** Opens a scenario, or a fragment, as a new entry of the history, so that Back returns to the work. */
export async function visit(to: Scenario | string): Promise<void> {
  await tryToWriteAddress()
  keepUnwritten(location.hash)
  // A scenario may be too large for a link, so it is opened as it is, and gets its address afterwards.
  history.pushState(null, '', typeof to === 'string' ? to : '#')
  await readAddress(typeof to === 'string' ? undefined : to)
}

export function followAddress(): void {
  useStore.subscribe(({ scenario, opened }, before) => {
    if (scenario === before.scenario || opened !== before.opened) return
    clearTimeout(timer)
    timer = setTimeout(() => void tryToWriteAddress(), PAUSE)
  })
  addEventListener('hashchange', ({ oldURL }) => {
    keepUnwritten(new URL(oldURL).hash)
    void readAddress()
  })
  addEventListener('pagehide', () => keepUnwritten(location.hash, formerFragment))
  void readAddress()
}
