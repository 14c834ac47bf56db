import { entry, type Entry } from './entry.ts'

export const POD_KINDS: Record<string, Entry> = { Pod: entry(() => import('./pod/index.ts')) }
