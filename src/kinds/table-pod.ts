import type { Entry } from './entry.ts'

export const POD_KINDS: Record<string, Entry> = {}
