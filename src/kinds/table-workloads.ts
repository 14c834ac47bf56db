import type { Entry } from './entry.ts'

export const WORKLOADS_KINDS: Record<string, Entry> = {}
