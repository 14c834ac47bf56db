// Refusals of the request as a whole: a stale version, a limit, an admission plugin.
import { valueAt, type Path } from '../../../values/path.ts'
import { managersOf } from '../../owners.ts'
import { code, gist, listed, shown } from '../../words.ts'
import { hint, verbWorks } from '../advice.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'

type Wording = (situation: Situation, match: string[]) => string

const namespaceOf = ({ write }: Situation): string => code(write.address?.namespace ?? '')
const objectsOf = ({ cluster, write }: Situation, id: string): string =>
  listed(cluster.list(id, write.address?.namespace).map(({ metadata }) => code(metadata.name!)))
const COPIED =
  'That happens to a manifest copied from `kubectl get`: take out `uid`, `resourceVersion`, `managedFields` and `status`.'

function resizeText({ existing, cluster }: Situation): string {
  const name = valueAt(existing, ['spec', 'storageClassName']) as string | undefined
  if (!name) return 'A claim grows only through its StorageClass, and this one has none.'
  const state = cluster.get('storage.k8s.io/StorageClass', name)
    ? "doesn't have it. Set that first: the field can be changed"
    : "doesn't exist"
  return `A claim grows only if its StorageClass has \`allowVolumeExpansion: true\`, and ${code(name)} ${state}.`
}

function undeclaredText({ existing, resource }: Situation, [, field]: string[]): string {
  const others = managersOf(existing)
    .map(({ apiVersion }) => apiVersion)
    .filter((one) => one !== resource!.apiVersion)
  return others.length > 0
    ? `Your manifest is fine. The object has owners recorded in ${listed(others.map(code))}, so the server converts it to that version, whose schema lacks ${code(field!)}; without a conversion webhook nothing takes the field out. Declare it in every version of the CRD.`
    : `The stored object has ${code(field!)}, which the schema doesn't declare, and server-side apply must read all of it.`
}

/** Each is matched against the refusal's message, or kubectl's. */
const KNOWN: [RegExp, Path | undefined, Wording][] = [
  [
    /the object has been modified/,
    ['metadata', 'resourceVersion'],
    ({ existing }) =>
      `The write names a \`resourceVersion\` that is no longer current: the object is at ${shown(valueAt(existing, ['metadata', 'resourceVersion']))}. Read it again and redo the change, or leave the field out of a manifest that you keep.`,
  ],
  [
    /Precondition failed: UID|uid mismatch/,
    ['metadata', 'uid'],
    () => `The \`uid\` is that of another object, perhaps an earlier one of this name. ${COPIED}`,
  ],
  [
    /managedFields must be nil/,
    ['metadata', 'managedFields'],
    () => `Server-side apply works out \`managedFields\` itself, and refuses a manifest that has them. ${COPIED}`,
  ],
  [
    /resourceVersion should not be set/,
    ['metadata', 'resourceVersion'],
    () => `A new object can't have a \`resourceVersion\`. ${COPIED}`,
  ],
  [
    /does not match the name on the URL|based on URL\) was undeterminable/,
    ['metadata', 'name'],
    () => "An object can't be renamed or lose its name. Create one under the new name, and delete the old.",
  ],
  [
    /resource name may not be empty|cannot use generate name/,
    ['metadata'],
    ({ asked }) =>
      valueAt(asked, ['metadata', 'generateName'])
        ? 'This verb finds the object by its name, and with `generateName` there is none until a create has made one up.'
        : 'The manifest has no `metadata.name`: check its indentation.',
  ],
  [
    /because it is being terminated/,
    ['metadata', 'namespace'],
    (situation) =>
      `The namespace ${namespaceOf(situation)} was deleted, and stays Terminating until all in it is gone and its finalizers are done. Until then its objects can be changed or deleted, but none created.`,
  ],
  [
    /violates PodSecurity "(\w+)/,
    ['spec'],
    (situation, [, level]) =>
      `The namespace ${namespaceOf(situation)} is labelled ${code(`pod-security.kubernetes.io/enforce: ${level}`)}. Change what the message lists, or the label. Only Pods are refused: a Deployment with this template would be stored, and its pods never come.`,
  ],
  [
    /serviceaccount "(.*)" not found/,
    ['spec', 'serviceAccountName'],
    (situation, [, name]) =>
      `A Pod's ServiceAccount must exist first, in the Pod's own namespace: create ${code(name!)} in ${namespaceOf(situation)}.`,
  ],
  [
    /no PriorityClass with name (\S+)/,
    ['spec', 'priorityClassName'],
    (_, [, name]) =>
      `A Pod's priority is looked up when it is created, so the PriorityClass ${code(name!)} must exist first.`,
  ],
  [
    /must not be provided in pod spec/,
    ['spec', 'priority'],
    () =>
      '`priority` and `preemptionPolicy` are copied from the PriorityClass. Leave them out, and set `priorityClassName`.',
  ],
  [
    /usage per (Container|Pod|PersistentVolumeClaim)|limit to request ratio/,
    ['spec'],
    (situation) =>
      `The bound is set by the LimitRange ${objectsOf(situation, 'LimitRange')} in ${namespaceOf(situation)}, and is checked after its defaults have filled in what you left out.`,
  ],
  [
    /failed quota: (\S+): must specify/,
    ['spec', 'containers'],
    (_, [, name]) =>
      `The ResourceQuota ${code(name!)} counts these resources, so every container must state them, init containers too. A LimitRange can supply defaults.`,
  ],
  [
    /exceeded quota: ([^,]+)/,
    undefined,
    (situation, [, name]) =>
      `The ResourceQuota ${code(name!)} caps the sum over all of ${namespaceOf(situation)}. Ask for less, delete something, or raise its \`spec.hard\`.`,
  ],
  [
    /status unknown for quota/,
    undefined,
    () =>
      "The quota's controller hasn't yet counted what is in use, and until its `status` is filled in nothing that it covers is admitted.",
  ],
  [/only dynamically provisioned pvc can be resized/, ['spec', 'resources', 'requests', 'storage'], resizeText],
  [/(\S+): field not declared in schema/, undefined, undeclaredText],
  [
    /[Rr]equest entity too large|request is too large/,
    undefined,
    () =>
      'A request may have 3 MiB, and etcd stores about 1.5 MiB an object, managedFields and annotations included. Split the object, or keep the data in a volume.',
  ],
]

export async function knownRefusalHints(situation: Situation): Promise<Hint[]> {
  const { refusal, problem } = situation.write
  for (const [pattern, path, wording] of KNOWN) {
    const match = pattern.exec(gist(refusal?.message ?? problem?.message ?? ''))
    if (!match) continue
    const action = problem && (await situation.otherVerb(['create']))
    return [hint(situation.asked && path, [wording(situation, match), verbWorks(action)], action)]
  }
  return []
}
