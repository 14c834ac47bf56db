import type { Verb } from '../scenario/scenario.ts'

export const VERB_LABELS: Record<Verb, { long: string; short: string }> = {
  store: { long: 'a live object, as it is', short: 'live object' },
  create: { long: 'kubectl create', short: 'create' },
  replace: { long: 'kubectl replace', short: 'replace' },
  apply: { long: 'kubectl apply', short: 'apply' },
  'server-side-apply': { long: 'kubectl apply --server-side', short: 'server-side' },
  'strategic-patch': { long: 'kubectl patch (strategic)', short: 'strategic patch' },
  'merge-patch': { long: 'kubectl patch --type=merge', short: 'merge patch' },
  'json-patch': { long: 'kubectl patch --type=json', short: 'JSON patch' },
  put: { long: "a controller's PUT", short: 'PUT' },
  delete: { long: 'kubectl delete', short: 'delete' },
}
