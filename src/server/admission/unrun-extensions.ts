// Stands where the server would call webhooks and evaluate admission policies.
import type { Plugin } from './plugin.ts'

const GROUP = 'admissionregistration.k8s.io'
const KINDS = [
  'MutatingAdmissionPolicy',
  'MutatingWebhookConfiguration',
  'ValidatingAdmissionPolicy',
  'ValidatingWebhookConfiguration',
]

export const plugin: Plugin = {
  name: 'Webhooks and policies',
  screen({ resource }, context) {
    // The server keeps these out of their own reach.
    if (resource.id.startsWith(`${GROUP}/`)) return
    for (const kind of KINDS) {
      const names = context.cluster.list(`${GROUP}/${kind}`).map(({ metadata }) => metadata.name)
      if (names.length === 0) continue
      const effect = kind.startsWith('Mutating') ? 'change or refuse' : 'refuse'
      const what = kind.endsWith('Policy') ? 'Admission policies' : 'Admission webhooks'
      context.caveat(`${what} aren't run: the ${kind} ${names.join(', ')} might ${effect} this write.`)
    }
  },
}
