import type { Entry } from './entry.ts'

export const EXTENSIONS_KINDS: Record<string, Entry> = {}
