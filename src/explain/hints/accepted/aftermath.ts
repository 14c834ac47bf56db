// What an accepted write means beyond its fields: a rollout, a deletion that waits, a warning, a condition.
import { equal, type JsonObject } from '../../../values/json.ts'
import { startsWith, valueAt, type Path } from '../../../values/path.ts'
import { isBlank } from '../../asked.ts'
import { parts } from '../../differences.ts'
import { effectOf } from '../../effect.ts'
import { agree, article, code, gist, listed, named, shown } from '../../words.ts'
import { grouped, hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'

export function orderHints(situation: Situation): Hint[] {
  const { write, step } = situation
  const [unmet] = step.verb.endsWith('-patch') ? [] : situation.comparison.reordered
  if (unmet)
    return [
      hint(unmet.from, [
        `${named(unmet.path)} is stored in another order than you wrote.`,
        unmet.path.at(-1) === 'env' && 'A `$(NAME)` is filled in only from the entries above it.',
      ]),
    ]
  const {
    differences: changed,
    reordered: [moved],
  } = situation.update
  const inTemplate = (path: Path): boolean => startsWith(path, ['spec', 'template'])
  if (!moved || changed.some(({ path }) => inTemplate(path)) || !inTemplate(moved.path) || !effectOf(write)?.pods?.roll)
    return []
  return [
    hint(situation.place(moved.path), [
      `Only the order of ${named(moved.path)} changed. Order is part of the pod template, so all pods roll.`,
    ]),
  ]
}

/** A new template that reaches no running pod. */
export function heldRolloutHints({ changes, kind, result }: Situation): Hint[] {
  const path = ['spec', 'template']
  if (!changes.some((change) => startsWith(change.path, path))) return []
  const way = /^Replica(Set|tionController)$/.test(kind)
    ? `${article(kind)} uses it only for new pods. Delete the old ones, or use a Deployment`
    : kind === 'Deployment' && valueAt(result, ['spec', 'paused'])
      ? 'the Deployment is paused. `kubectl rollout resume` starts the rollout'
      : valueAt(result, ['spec', 'updateStrategy', 'type']) === 'OnDelete' && /^(Stateful|Daemon)Set$/.test(kind)
        ? 'under `OnDelete` each pod changes only when you delete it'
        : undefined
  return way ? [hint(path, [`The template changed, and no pod rolls: ${way}.`])] : []
}

export function deletionHints({ write, result, kind }: Situation): Hint[] {
  if (!result)
    return write.sent[0]?.request.method === 'DELETE'
      ? []
      : [hint(undefined, [`The ${kind} was waiting to be deleted, and went with its last finalizer.`])]
  if (!valueAt(result, ['metadata', 'deletionTimestamp'])) return []
  const finalizers = (valueAt(result, ['metadata', 'finalizers']) ??
    valueAt(result, ['spec', 'finalizers']) ??
    []) as string[]
  const until =
    finalizers.length > 0
      ? `a controller takes off the ${agree(finalizers, 'finalizer', 'finalizers')} ${listed(finalizers.map(code))}`
      : 'its grace period is over'
  const state =
    write.sent[0]?.request.method === 'DELETE'
      ? `kubectl says "deleted", but the ${kind} is only marked`
      : `This ${kind} is being deleted, and no write undoes that`
  return [hint(undefined, [`${state}: it stays until ${until}.`])]
}

/** What an admission plugin filled in from another object of the scenario. */
export function admissionHints({ write }: Situation): Hint[] {
  const added = write.trace.filter(
    ({ stage, path }) =>
      stage === 'admission' && path.some((step) => /^(resources|(storage|ingress|priority)ClassName)$/.test(`${step}`)),
  )
  return grouped(added, ({ reason }) => reason.split(' ').at(-1)!).map((group) =>
    hint(group[0]!.path, [
      `You didn't write ${listed(group.map(({ path, after }) => `${named(path)} (${shown(after)})`))}.`,
      ...new Set(group.map(({ reason }) => reason)),
    ]),
  )
}

const WARNINGS: [RegExp, (situation: Situation) => string][] = [
  [
    /^would violate PodSecurity/,
    ({ kind }) =>
      kind === 'Pod'
        ? 'The namespace only warns at this level, so the Pod is admitted.'
        : `Pod Security refuses only Pods. ${article(kind).replace('a', 'A')} is stored whatever its template holds, and where the namespace enforces this level its pods are refused later, with the error in its events.`,
  ],
  [
    /hides previous definition|duplicate (name|port definition)/,
    () =>
      "Two items share the key that this list merges by. That is stored, but a later `kubectl apply` can't tell them apart and may delete both, and server-side apply refuses them. Keep one.",
  ],
  [
    /invalid empty name/,
    () =>
      'An item with no name is stored, but this list merges by name, so the next `kubectl apply` that changes anything will fail on it. Take it out.',
  ],
  [
    /fractional byte value/,
    ({ step }) =>
      /\d\.\d+[KMGT]i/.test(step.submitted)
        ? 'A fraction of a binary unit is rarely a whole number of bytes, so it is stored in thousandths (`m`). Use the next smaller unit: `1126Mi` for `1.1Gi`.'
        : 'A small `m` is a thousandth, so this is a fraction of a byte. Megabytes are `M` or `Mi`.',
  ],
  [
    /a null labelSelector results in matching no pod/,
    () =>
      "`labelSelector` doesn't default to the pod's own labels, so this term counts no pods. Repeat them under `labelSelector.matchLabels`.",
  ],
  [
    /annotation "kubernetes.io\/ingress.class" is deprecated/,
    () =>
      'The annotation is stored, and it is up to the controller whether it still counts. Move its value to `spec.ingressClassName`.',
  ],
  [
    /seccomp.*non-functional/,
    () =>
      'The annotation is stored and does nothing, so the pod runs without that profile. Set `securityContext.seccompProfile`.',
  ],
  [
    /failed to find any PEM data|private key does not match/,
    () =>
      'A TLS Secret is stored whatever it holds, and fails only in the program that reads it. Each value is a PEM file, encoded once under `data`.',
  ],
]

export function warningHints(situation: Situation): Hint[] {
  return situation.write.warnings.flatMap((warning) => {
    const wording = WARNINGS.find(([pattern]) => pattern.test(gist(warning)))?.[1]
    const field = /^([\w.[\]]+): /
      .exec(warning)?.[1]
      ?.match(/\w+/g)
      ?.map((step) => (/^\d+$/.test(step) ? Number(step) : step))
    if (wording) return [hint(field && situation.place(field), [wording(situation)])]
    const subject = field ?? /^spec\.\w+(?= is ignored)/.exec(warning)?.[0].split('.')
    const isKept =
      subject &&
      situation.asked &&
      situation.written(subject) === undefined &&
      valueAt(situation.existing, subject) !== undefined
    return isKept
      ? [
          hint(situation.place(subject), [
            `The warning is about ${named(subject)}, ${situation.show(subject, valueAt(situation.existing, subject))}, which came from the existing object. Change it, or write \`null\` to remove it.`,
          ]),
        ]
      : []
  })
}

export function conditionHints({ result, resource, write }: Situation): Hint[] {
  if (resource!.kind !== 'CustomResourceDefinition') return []
  const conditions = (valueAt(result, ['status', 'conditions']) ?? []) as JsonObject[]
  const has = (type: string, status: string): boolean =>
    conditions.some((one) => one.type === type && one.status === status)
  return [
    ...(has('NonStructuralSchema', 'True')
      ? [
          hint(
            ['spec'],
            [
              `The schema isn't structural. ${code(resource!.apiVersion)} takes it and only says so in the condition \`NonStructuralSchema\`, which doesn't move the generation; \`apiextensions.k8s.io/v1\` refuses it.`,
            ],
          ),
        ]
      : []),
    ...(has('NamesAccepted', 'False') && write.stored
      ? [
          hint(
            ['spec', 'names'],
            [
              'The CRD is stored, but another one in its group has one of these names, so they are not served: see the condition `NamesAccepted`.',
            ],
          ),
        ]
      : []),
  ]
}

/** A changed ConfigMap or Secret that a workload reads. */
export function staleReaderHints({ resource, write, cluster, existing, result }: Situation): Hint[] {
  if (
    (resource!.id !== 'ConfigMap' && resource!.id !== 'Secret') ||
    equal(existing!.data, result!.data) ||
    isBlank(existing!.data)
  )
    return []
  const { name, namespace } = write.address!
  const prefix = resource!.id === 'Secret' ? 'secret' : 'configMap'
  const readers = ['Deployment', 'StatefulSet', 'DaemonSet']
    .flatMap((kind) => cluster.list(`apps/${kind}`, namespace))
    .filter((workload) =>
      [...parts(workload as JsonObject)].some(([path, value]) => value === name && `${path.at(-2)}`.startsWith(prefix)),
    )
  if (readers.length === 0) return []
  return [
    hint(
      ['data'],
      [
        `The pods of ${listed(readers.map(({ metadata }) => code(metadata.name!)))} don't roll for this. Mounted files follow in a while, but environment variables keep their old values until a restart.`,
      ],
    ),
  ]
}
