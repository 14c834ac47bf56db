import type { Write } from '../engine/write.ts'
import { valueAt, type Path } from '../field/path.ts'
import { STAGES, type TraceEntry } from '../server/trace.ts'
import { askedOf, LAST_APPLIED_REASON } from './asked.ts'
import { differences } from './differences.ts'

function kubectlReason([, key]: Path, isAdded: boolean): string {
  if (key === 'namespace')
    return isAdded ? "kubectl fills in its context's namespace." : 'Dropped: this kind has no namespace.'
  if (key === 'annotations') return LAST_APPLIED_REASON
  if (key !== 'resourceVersion') return STAGES.kubectl
  return isAdded
    ? 'kubectl replace reads the current resourceVersion and sends it along.'
    : 'kubectl takes it out: a new object has none.'
}

/** What kubectl changed in a manifest that it sent whole. It touches only the metadata. */
function kubectlEntries(write: Write): TraceEntry[] {
  const [asked, request] = [askedOf(write), write.sent[0]?.request]
  if (!asked || (request?.format !== 'object' && request?.format !== 'apply')) return []
  return differences({ metadata: asked.metadata }, { metadata: valueAt(request.body, ['metadata']) }).map(
    ({ path, before, after }) => ({
      stage: 'kubectl',
      path,
      before,
      after,
      reason: kubectlReason(path, after !== undefined),
    }),
  )
}

/** Every change on the way from the submitted text to the result. */
export const traceOf = (write: Write): TraceEntry[] => [...kubectlEntries(write), ...write.trace]
