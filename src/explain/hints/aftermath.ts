// What an accepted write means beyond its fields: a write for nothing, a rollout, a check that didn't run, a warning.
import { equal, isObject, type JsonObject } from '../../field/json.ts'
import { startsWith, valueAt, type Path } from '../../field/path.ts'
import { content, isBlank, isBookkeeping, isRespelt } from '../asked.ts'
import { compareObjects, differences, parts } from '../differences.ts'
import { effectOf, storageOf } from '../effect.ts'
import { managersOf } from '../owners.ts'
import { agree, article, code, listed, named, shown } from '../words.ts'
import { grouped, hint } from './advice.ts'
import { schemaAt, validationsAt } from './definition.ts'
import type { Hint } from './hint.ts'
import type { Scene } from './scene.ts'

/** `kubectl apply` says "configured" at every run, and nothing changes. */
export function perpetualDiffHints(scene: Scene): Hint[] {
  const { write, asked, result, shape } = scene
  if (!write.threeWay || write.sent.length === 0 || !['unchanged', 'only-managed-fields'].includes(storageOf(write)))
    return []
  const { differences: found, reordered } = compareObjects(content(asked!), content(result!), shape)
  const causes = [...found.filter(({ before }) => before !== undefined), ...reordered]
  const atomic = write.trace
    .filter(({ stage, after }) => stage === 'patch' && after === undefined)
    .filter(({ path }) => path.some(Number.isInteger))
  const told = causes.map(({ from, before, after }) =>
    from[0] === 'stringData'
      ? '`stringData` is never stored'
      : after === undefined
        ? `${named(from)} (${scene.show(from, before)}) isn't stored`
        : `${named(from)} reads back as ${isRespelt(before, after) ? code(`"${after as string}"`) : scene.show(from, after)}`,
  )
  const why =
    told.length > 0
      ? listed(told)
      : atomic.length > 0
        ? `the server adds ${listed(atomic.map(({ path }) => named(path)))} to a list that kubectl sends whole`
        : undefined
  return [
    hint(causes[0]?.from ?? (atomic[0] && scene.place(atomic[0].path)), [
      `kubectl says "configured", and will at every run, though ${write.stored ? 'only managedFields changed' : 'nothing was stored'}.`,
      why && `It finds a difference each time because ${why}.`,
      why && 'Write the manifest as the server stores it.',
    ]),
  ]
}

export function idleWriteHints({ write, step, existing, result }: Scene): Hint[] {
  const storage = storageOf(write)
  if (storage === 'unchanged' && step.verb === 'put' && !step.subresource) {
    const count = write.trace.filter(({ stage, before }) => stage === 'defaults' && before === undefined).length
    if (count === 0) return []
    return [
      hint(undefined, [
        `Nothing was stored: once the server has filled in ${count} ${count === 1 ? 'default' : 'defaults'}, this is the existing object. A controller that compares without them sends this in every round.`,
      ]),
    ]
  }
  if (step.verb !== 'server-side-apply') return []
  if (write.sent.length > 1)
    return [
      hint(undefined, [
        'kubectl also moved the fields of the earlier client-side apply to this field manager, so leaving one out will now remove it.',
      ]),
    ]
  if (storage !== 'only-managed-fields') return []
  const [before, after] = [existing, result!].map((object) =>
    managersOf(object).map(({ name, fields }) => [name, fields.toJson()]),
  )
  if (equal(before, after))
    return [
      hint(undefined, [
        'No field changed, yet the object got a new resourceVersion, since this release stores the new time in managedFields. A controller that applies on every change wakes itself for ever.',
      ]),
    ]
  const others = managersOf(result!).filter(
    ({ name, subresource }) => name !== write.sent[0]!.request.fieldManager && !subresource,
  )
  return others.length === 0
    ? []
    : [
        hint(undefined, [
          `Only ownership changed. A value that ${listed(others.map(({ name }) => code(name)))} had set too is now shared: changing it will conflict, and leaving it out won't remove it.`,
        ]),
      ]
}

export function orderHints(scene: Scene): Hint[] {
  const { existing, result, asked, shape, write, step } = scene
  const [unmet] =
    asked && !step.verb.endsWith('-patch') ? compareObjects(content(asked), content(result!), shape).reordered : []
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
  } = compareObjects(content(existing!), content(result!), shape)
  const inTemplate = (path: Path): boolean => startsWith(path, ['spec', 'template'])
  if (!moved || changed.some(({ path }) => inTemplate(path)) || !inTemplate(moved.path) || !effectOf(write)?.pods?.roll)
    return []
  return [
    hint(scene.place(moved.path), [
      `Only the order of ${named(moved.path)} changed. Order is part of the pod template, so all pods roll.`,
    ]),
  ]
}

export function deletionHints({ write, result, kind }: Scene): Hint[] {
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

/** A rule with `oldSelf` runs only where both the old and the new object have the field. */
export function skippedRuleHints(scene: Scene): Hint[] {
  if (!scene.resource!.custom) return []
  return differences(scene.existing, scene.result, scene.shape)
    .filter(
      ({ path, before, after }) =>
        (before === undefined || after === undefined) && typeof path.at(-1) === 'string' && !isBookkeeping(path),
    )
    .flatMap(({ path, after }) => {
      const found = validationsAt(scene, path).find(
        ({ rule, optionalOldSelf }) => rule.includes('oldSelf') && !optionalOldSelf,
      )
      if (!found) return []
      const guard = `has(self.${path.at(-1)}) == has(oldSelf.${path.at(-1)})`
      return [
        hint(scene.place(path), [
          `The rule ${code(found.rule)} on ${named(path)} didn't run: it needs an old and a new value, and this write ${after === undefined ? 'removes' : 'adds'} the field.`,
          `So two writes can change it. To close that gap, add ${code(guard)} to the object around it.`,
        ]),
      ]
    })
}

/** A default inside an object that is itself absent. */
export function unreachedDefaultHints(scene: Scene): Hint[] {
  if (!scene.resource!.custom) return []
  const propertiesOf = (schema: JsonObject | undefined): [string, JsonObject][] =>
    Object.entries(schema?.properties ?? {}) as [string, JsonObject][]
  const found = [[], ['spec']].flatMap((path) =>
    propertiesOf(isObject(valueAt(scene.result, path)) ? schemaAt(scene, path) : undefined).flatMap(([key, schema]) => {
      const inner = propertiesOf(schema)
      // An object that needs or offers more than its defaults is an option that the writer didn't take.
      const isAllDefaults = inner.length > 0 && inner.every(([, one]) => one.default !== undefined)
      return key !== 'status' && isAllDefaults && valueAt(scene.result, [...path, key]) === undefined
        ? [{ path: [...path, key], inner: inner[0]! }]
        : []
    }),
  )
  return found
    .slice(0, 1)
    .map(({ path, inner: [name, schema] }) =>
      hint(path, [
        `${named([...path, name])} didn't get its default, ${shown(schema.default)}: defaults are filled in only inside objects that are there.`,
        `Write ${code(`${path.at(-1)}: {}`)}, or give it \`default: {}\` in the CRD.`,
      ]),
    )
}

/** What an admission plugin filled in from another object of the scenario. */
export function admissionHints({ write }: Scene): Hint[] {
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

const WARNINGS: [RegExp, (scene: Scene) => string][] = [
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
    () => 'A small `m` is a thousandth, so this is a fraction of a byte. Megabytes are `M` or `Mi`.',
  ],
]

export function warningHints(scene: Scene): Hint[] {
  return scene.write.warnings.flatMap((warning) => {
    const wording = WARNINGS.find(([pattern]) => pattern.test(warning))?.[1]
    const field = /^([\w.[\]]+): /
      .exec(warning)?.[1]
      ?.match(/\w+/g)
      ?.map((step) => (/^\d+$/.test(step) ? Number(step) : step))
    return wording ? [hint(field && scene.place(field), [wording(scene)])] : []
  })
}

export function conditionHints({ result, resource, write }: Scene): Hint[] {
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
export function staleReaderHints({ resource, write, cluster, existing, result }: Scene): Hint[] {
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

export function statusGenerationHints({ resource, existing, result }: Scene): Hint[] {
  const changed =
    resource!.custom && !resource!.subresources.includes('status')
      ? differences(content(existing!), content(result!))
      : []
  if (changed.length === 0 || changed.some(({ path }) => path[0] !== 'status')) return []
  return [
    hint(
      ['status'],
      [
        'Only the status changed, yet the generation went up: without `subresources.status` in the CRD it is a field like any other. A controller that watches the generation wakes itself.',
      ],
    ),
  ]
}
