import { entry, type Entry } from './entry.ts'

export const WORKLOADS_KINDS: Record<string, Entry> = {
  'apps/Deployment': entry(() => import('./deployment/index.ts'), 21),
}
