import { useStore } from '../state/scenario/store.ts'

/** The editor, which loads after the first verdict, gets a head start. */
const DELAY = 2000

/** Copies the site for use offline, once the first verdict has had the network to itself. */
export function prepareOffline(): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator) || window !== top) return
  const unsubscribe = useStore.subscribe(({ latest, failure }) => {
    if (!latest && !failure) return
    unsubscribe()
    // Where the browser allows no service worker, the page works as before, online.
    setTimeout(() => import('./register.ts').then(({ register }) => register()).catch(console.warn), DELAY)
  })
}
