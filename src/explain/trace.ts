import type { Write } from '../engine/write.ts'
import type { Path } from '../values/path.ts'
import { STAGES, type TraceEntry } from '../provenance/trace.ts'
import { askedOf, HELM_MARK_REASON, isByHelm, LAST_APPLIED_REASON } from './asked.ts'
import { differences } from './differences.ts'

const nullReason = (after: unknown): string =>
  after === undefined
    ? 'kubectl apply takes nulls out of an object that it creates.'
    : 'kubectl reads a null here as an empty value.'

function kubectlReason([, key]: Path, isAdded: boolean): string {
  if (key === 'namespace')
    return isAdded ? "kubectl fills in its context's namespace." : 'Dropped: this kind has no namespace.'
  if (key === 'annotations') return LAST_APPLIED_REASON
  if (key !== 'resourceVersion') return STAGES.kubectl
  return isAdded
    ? 'kubectl replace reads the current resourceVersion and sends it along.'
    : 'kubectl takes it out: a new object has none.'
}

function helmReason([, key]: Path): string {
  if (key === 'labels' || key === 'annotations') return HELM_MARK_REASON
  return key === 'namespace'
    ? "Helm sets the namespace: the release's, or none for a kind that has none."
    : 'Changed by Helm before it sends the manifest.'
}

/** What the client changed in a manifest that it sent whole. */
function kubectlEntries(write: Write): TraceEntry[] {
  const [asked, request] = [askedOf(write), write.sent[0]?.request]
  if (!asked || (request?.format !== 'object' && request?.format !== 'apply')) return []
  return differences(asked, request.body).map(({ path, before, after }) => ({
    stage: 'kubectl',
    path,
    before,
    after,
    reason: isByHelm(write)
      ? helmReason(path)
      : before === null
        ? nullReason(after)
        : kubectlReason(path, after !== undefined),
  }))
}

/** Every change on the way from the submitted text to the result. */
export const traceOf = (write: Write): TraceEntry[] => [...kubectlEntries(write), ...write.trace]
