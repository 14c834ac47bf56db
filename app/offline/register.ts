// Starts the service worker, and offers each new version. The page never reloads unasked.
import { writeAddress } from '../state/address/address.ts'
import { messageOf, notify } from '../state/notices.ts'
import { useOfflineCopy } from './state.ts'

const PATIENCE = 1500

let isUpdating = false

/**
 * A request that wakes the old worker just as it is stopped keeps the new one waiting, for half a minute or more. While
 * the server can be reached, the page is then loaded from there, and registers the new worker itself.
 */
async function reloadFromServer(registration: ServiceWorkerRegistration): Promise<void> {
  const answer = await fetch('sw.js', { cache: 'no-store' })
  if (!answer.ok) return
  await registration.unregister()
  location.reload()
}

/** The address takes the user's text across the reload. */
async function update(registration: ServiceWorkerRegistration): Promise<void> {
  try {
    await writeAddress()
  } catch (error) {
    const message = `The address can't hold this scenario, so save it as a file before you reload. ${messageOf(error)}`
    return notify({ tone: 'error', message })
  }
  const { waiting } = registration
  if (!waiting) return location.reload()
  isUpdating = true
  waiting.postMessage({ type: 'SKIP_WAITING' })
  setTimeout(() => {
    if (registration.waiting) reloadFromServer(registration).catch(console.warn)
  }, PATIENCE)
}

/** A worker becomes active once it has copied every file. One that fails to is dropped, and there is no copy. */
function followCopy(registration: ServiceWorkerRegistration): void {
  const worker = registration.active ?? registration.waiting ?? registration.installing
  const report = (): void => {
    const state = worker?.state ?? 'redundant'
    useOfflineCopy.setState(registration.active ? 'ready' : state === 'redundant' ? 'none' : 'copying', true)
  }
  worker?.addEventListener('statechange', report)
  report()
}

export async function register(): Promise<void> {
  const { serviceWorker } = navigator
  let { controller } = serviceWorker
  const registration = await serviceWorker.register('sw.js')
  const offer = (): void =>
    notify({
      tone: 'info',
      message: 'A new version of kube-whatif is ready. Your text stays.',
      action: { label: 'Reload', run: () => void update(registration) },
    })
  const offerIfWaiting = (): void => {
    if (registration.waiting && registration.active) offer()
  }
  const watch = (): void => registration.installing?.addEventListener('statechange', offerIfWaiting)
  // It fails while offline, and is tried again the next time.
  const lookForUpdate = (): void => void registration.update().catch(() => undefined)

  followCopy(registration)
  offerIfWaiting()
  watch()
  registration.addEventListener('updatefound', watch)
  serviceWorker.addEventListener('controllerchange', () => {
    if (isUpdating) location.reload()
    // Another tab took the new version, and this one's files are gone.
    else if (controller) offer()
    controller = serviceWorker.controller
  })
  addEventListener('online', lookForUpdate)
  document.addEventListener('visibilitychange', () => document.hidden || lookForUpdate())
}
