import { messageOf, notify } from '../notices.ts'

/** Changing a release or a gate takes the list of all gates, which the first verdict doesn't wait for. */
export const withReleases = (act: (releases: typeof import('./releases.ts')) => void): void =>
  void import('./releases.ts').then(act, (error: unknown) =>
    notify({ tone: 'error', message: `A part of the page couldn't be loaded. ${messageOf(error)}` }),
  )
