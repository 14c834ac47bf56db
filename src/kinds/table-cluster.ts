import type { Entry } from './entry.ts'

export const CLUSTER_KINDS: Record<string, Entry> = {}
