import { quote } from '../../../values/go-text.ts'
import { clone } from '../../../values/json.ts'
import { change, setDefault } from '../../../provenance/reasons.ts'
import { unexpected } from '../../../errors/refusal.ts'
import type { Context } from '../../../kinds/kind.ts'
import { isMirror } from '../../../kinds/shared/pod-spec/annotation-keys.ts'
import { pathSegment } from '../../../checks/names.ts'
import type { Pod, ServiceAccount } from '../../../schema/generated/types/core-v1.ts'
import { denial, type Plugin, type Review } from '../plugin.ts'
import { ephemeralSecretProblem, mirrorPodProblem, secretProblem } from './secrets.ts'
import { mountToken } from './token.ts'

/** Before 1.22 the plugin waits for a token that only a controller can make, so the modelled cluster runs without it. */
const isOn = ({ release }: Context): boolean => release.since(22)

function accountOf({ object: pod, namespace }: Review<Pod>, context: Context): ServiceAccount {
  const name = pod.spec.serviceAccountName ?? ''
  const stored = context.cluster.get<ServiceAccount>('ServiceAccount', name, namespace)
  if (stored || name === 'default') return stored ?? { metadata: { name } }
  const faults = pathSegment(name)
  const reason =
    faults.length > 0
      ? `invalid resource name ${quote(name)}: [${faults.join(' ')}]`
      : `serviceaccount ${quote(name)} not found`
  throw denial(pod, context, `error looking up service account ${namespace}/${name}: ${reason}`).at([
    'spec',
    'serviceAccountName',
  ])
}

function checkCreate(review: Review<Pod>, context: Context): void {
  const pod = review.object
  const problem = isMirror(pod) ? mirrorPodProblem(pod.spec) : secretProblem(pod.spec, accountOf(review, context))
  if (problem) throw denial(pod, context, problem)
}

function checkEphemeralContainers(review: Review<Pod>, context: Context): void {
  const { object: pod, namespace } = review
  if (!pod.spec.serviceAccountName)
    throw denial(pod, context, `no service account specified for pod ${namespace}/${pod.metadata.name}`)
  const problem = ephemeralSecretProblem(pod.spec, accountOf(review, context))
  if (problem) throw unexpected(problem).at(['spec', 'ephemeralContainers'])
}

function applyAccount(review: Review<Pod>, context: Context): void {
  const { spec, metadata } = review.object
  const unnamed = 'The ServiceAccount admission plugin gives a Pod that names no account the default one.'
  const name = setDefault(spec, 'serviceAccountName', 'default', unnamed)
  setDefault(spec, 'serviceAccount', name, 'The older name of serviceAccountName, which the server keeps the same.')
  const { automountServiceAccountToken = true, imagePullSecrets } = accountOf(review, context)
  if (spec.automountServiceAccountToken ?? automountServiceAccountToken)
    mountToken(spec, `${review.namespace}/${metadata.name ?? metadata.generateName}`)
  if (!spec.imagePullSecrets?.length && imagePullSecrets)
    change(spec, 'imagePullSecrets', clone(imagePullSecrets), `Copied from the ServiceAccount ${name}.`)
}

export const plugin: Plugin<Pod> = {
  name: 'ServiceAccount',
  mutate(review, context) {
    if (review.operation !== 'create' || !isOn(context)) return
    if (!isMirror(review.object)) applyAccount(review, context)
    checkCreate(review, context)
  },
  validate(review, context) {
    if (context.subresource === 'ephemeralcontainers' && isOn(context)) checkEphemeralContainers(review, context)
  },
}
