// A kind or an object that doesn't exist, or exists already.
import { isObject } from '../../../values/json.ts'
import { valueAt } from '../../../values/path.ts'

import { minorOf } from '../../../releases/versions.ts'
import { ALL_RESOURCES, groupOf } from '../../../schema/resources.ts'
import { servedTypes } from '../../../server/served-types.ts'
import { article, code, listed, shown } from '../../words.ts'
import { hint, verbWorks } from '../advice.ts'
import { definitionOf } from '../definition.ts'
import type { Hint } from '../hint.ts'
import { mended, respell } from '../mend.ts'
import { nearest } from '../nearest.ts'
import type { Situation } from '../situation.ts'

/** Kinds that were removed with no later version, and what took their place. */
const SUCCESSORS: Record<string, string> = {
  PodSecurityPolicy:
    'Pod Security admission took its place: label the namespace with `pod-security.kubernetes.io/enforce`.',
}

export async function unknownKindHints(situation: Situation): Promise<Hint[]> {
  const { write, cluster } = situation
  if (!/no matches for kind/.test(write.problem?.message ?? '') || !isObject(write.submitted)) return []
  const { apiVersion, kind } = write.submitted
  if (typeof apiVersion !== 'string' || typeof kind !== 'string' || !apiVersion || !kind)
    return [hint(undefined, ['Every object needs an `apiVersion` and a `kind`, with their keys spelt just so.'])]
  const { name: release, minor } = write.release
  const served = servedTypes(cluster)
  const lives = ALL_RESOURCES.filter((one) => one.apiVersion === apiVersion && one.kind === kind).flatMap(
    ({ releases }) => releases.map(minorOf),
  )
  const mend = async (key: string, word: string, text: string): Promise<Hint[]> => {
    const action = await situation.offer(`Write ${word}`, mended(situation, [respell(situation, [key], word)]))
    return [hint([key], [text, !action && lives.length > 0 && 'Its fields may differ there.'], action)]
  }
  if (served.some((one) => one.apiVersion === apiVersion && one.kind === kind))
    return [
      hint(
        ['kind'],
        [
          `kubectl looks up every kind of a file before it sends anything, so it doesn't know ${kind} while its CRD is in the same file. Send the CRD first, or run the command twice.`,
        ],
      ),
    ]
  const isForeign =
    groupOf(apiVersion).includes('.') &&
    !groupOf(apiVersion).endsWith('k8s.io') &&
    !definitionOf(situation, groupOf(apiVersion), kind)
  const versions = served.filter((one) => one.kind === kind && (!isForeign || one.custom))
  const instead = (versions.find((one) => groupOf(one.apiVersion) === groupOf(apiVersion)) ?? versions[0])?.apiVersion
  const history =
    lives.length === 0
      ? definitionOf(situation, groupOf(apiVersion), kind)
        ? `The CRD of ${kind} doesn't serve ${code(apiVersion)}.`
        : `Kubernetes ${release} has no ${kind} in ${code(apiVersion)}.`
      : Math.min(...lives) > minor
        ? `${kind} in ${code(apiVersion)} is newer than Kubernetes ${release}.`
        : `Kubernetes ${release} no longer serves ${kind} in ${code(apiVersion)}.`
  if (instead) return mend('apiVersion', instead, `${history} Use ${code(instead)}.`)
  if (lives.length > 0) return [hint(['apiVersion'], [history, Object.hasOwn(SUCCESSORS, kind) && SUCCESSORS[kind]])]
  const slip = nearest(
    kind,
    served.filter((one) => !isForeign || one.apiVersion === apiVersion).map((one) => one.kind),
  )
  if (slip) return mend('kind', slip, `There is no kind ${code(kind)}. Did you mean ${code(slip)}?`)
  return [
    hint(
      ['kind'],
      [
        `${kind} isn't built into Kubernetes ${release}. If it is a custom resource, its CustomResourceDefinition must be created in an earlier step.`,
      ],
    ),
  ]
}

export async function existenceHints(situation: Situation): Promise<Hint[]> {
  const { write, step, kind, resource, existing, cluster } = situation
  const { reason } = write.refusal?.status ?? {}
  if (reason === 'AlreadyExists') {
    const finalizers = valueAt(existing, ['metadata', 'finalizers'])
    if (valueAt(existing, ['metadata', 'deletionTimestamp']))
      return [
        hint(
          ['metadata', 'name'],
          [
            `The old ${kind} is marked for deletion, and holds its name until its finalizers${finalizers ? `, ${shown(finalizers)},` : ''} are done.`,
          ],
        ),
      ]
    const action = await situation.otherVerb(['apply', 'replace'])
    return [
      hint(
        ['metadata', 'name'],
        [`A create never changes ${article(kind)} that exists.`, verbWorks(action, 'accepts it')],
        action,
      ),
    ]
  }
  if (reason !== 'NotFound' || !resource) return []
  if (step.subresource && !resource.subresources.includes(step.subresource)) {
    const action = await situation.offer('Write to the object itself', { step: { subresource: '' } })
    const why = resource.custom
      ? `its CRD doesn't turn on ${code(`subresources.${step.subresource}`)}`
      : `${article(kind)} has ${listed(resource.subresources.map(code)) || 'none'}`
    return [
      hint(
        undefined,
        [
          `What isn't found is the ${code(step.subresource)} subresource${existing ? ', not the object' : ''}: ${why}.`,
          step.subresource === 'status' &&
            resource.custom &&
            'Without it, `status` is written with the rest of the object.',
        ],
        action,
      ),
    ]
  }
  const { name, namespace } = write.address!
  if (write.refusal!.status.details?.kind === 'namespaces' && resource.id !== 'Namespace')
    return [
      hint(
        ['metadata', 'namespace'],
        [
          `The namespace ${code(namespace!)} doesn't exist at this point. kubectl sends a file's objects in order, so the Namespace must come first.`,
        ],
      ),
    ]
  const others = cluster.list(resource.id).map(({ metadata }) => metadata)
  const elsewhere = others.find((one) => one.name === name)?.namespace
  const slip = nearest(
    name,
    others.map((one) => one.name!),
  )
  const action = step.verb === 'delete' || step.subresource ? undefined : await situation.otherVerb(['apply', 'create'])
  return [
    hint(
      situation.asked && ['metadata', 'name'],
      [
        `There is no ${kind} ${code(name)}${namespace ? ` in the namespace ${code(namespace)}` : ''}, and ${step.subresource ? `a write to ${code(step.subresource)}` : 'this verb'} creates none.`,
        elsewhere ? `There is one in ${code(elsewhere)}.` : slip && `Did you mean ${code(slip)}?`,
        verbWorks(action),
      ],
      action,
    ),
  ]
}
