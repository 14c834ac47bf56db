import { create } from 'zustand'

/** How far the site's copy for use offline has got. It stays `none` where the browser allows no service worker. */
export const useOfflineCopy = create<'none' | 'copying' | 'ready'>(() => 'none')
