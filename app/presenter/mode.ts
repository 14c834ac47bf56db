import { create } from 'zustand'

/** It is in the query and not in the scenario, so that a reload keeps it and a shared link doesn't. */
export const usePresenting = create<boolean>(() => new URLSearchParams(location.search).has('present'))

export function setPresenting(isOn: boolean): void {
  history.replaceState(null, '', `${location.pathname}${isOn ? '?present' : ''}${location.hash}`)
  usePresenting.setState(isOn, true)
}
