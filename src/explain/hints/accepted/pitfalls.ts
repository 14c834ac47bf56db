// Values that are stored without a word and then don't do what they seem to.
import { isObject, type JsonObject } from '../../../values/json.ts'
import { valueAt } from '../../../values/path.ts'
import type { TraceEntry } from '../../../provenance/trace.ts'
import { parts } from '../../differences.ts'
import { agree, article, code, listed, named, shown } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import { budgetHints, networkPolicyHints, roleHints } from './policies.ts'
import type { Rule, Situation } from '../situation.ts'
import { mayLackUnit, mayReferToVariable } from '../text-signs.ts'

/** Longer values are files, which do end in a line break. */
const LONGEST_PASSWORD = 200

function secretHints({ asked, result }: Situation): Hint[] {
  const keys = Object.keys(isObject(asked?.data) ? asked.data : {}).filter((key) => {
    const value = valueAt(result, ['data', key])
    return typeof value === 'string' && value.length < LONGEST_PASSWORD && /^[!-~]+\r?\n$/.test(atob(value))
  })
  if (keys.length === 0) return []
  return [
    hint(
      ['data', keys[0]!],
      [
        `Decoded, ${listed(keys.map(code))} ${agree(keys, 'ends', 'end')} in a line break, which programs take for a part of the value. \`echo\` adds one: encode with \`echo -n\`, or use \`stringData\`.`,
      ],
    ),
  ]
}

function stringDataOwnerHints(situation: Situation): Hint[] {
  if (!situation.existing || situation.step.verb !== 'server-side-apply') return []
  return situation.changes
    .filter(({ path }) => path.length === 2 && valueAt(situation.asked, ['stringData', path[1]!]) !== undefined)
    .filter(({ from }) => from[0] === 'data' && situation.otherWriters(from).length > 0)
    .map(({ path }) =>
      hint(
        ['stringData', path[1]!],
        [
          `This overwrote ${named(path)}, which ${listed(situation.otherWriters(path).map(code))} owns, with no conflict: ownership is checked before \`stringData\` is copied into \`data\`. Write it under \`data\` to have it guarded.`,
        ],
      ),
    )
}

function claimHints({ asked, existing, cluster }: Situation): Hint[] {
  const path = ['spec', 'storageClassName']
  if (existing || valueAt(asked, path) !== '' || valueAt(asked, ['spec', 'volumeName'])) return []
  return cluster
    .list('storage.k8s.io/StorageClass')
    .filter(({ metadata }) => metadata.annotations?.['storageclass.kubernetes.io/is-default-class'] === 'true')
    .slice(0, 1)
    .map(({ metadata }) =>
      hint(path, [
        `\`storageClassName: ""\` asks for a volume with no class, so none is made for this claim. Leave the field out to get the default class, ${code(metadata.name!)}.`,
      ]),
    )
}

function serviceHints(situation: Situation): Hint[] {
  const path = ['spec', 'allocateLoadBalancerNodePorts']
  if (valueAt(situation.result, path) !== false || valueAt(situation.existing, path) !== true) return []
  const kept = [...parts(valueAt(situation.result, ['spec', 'ports']), ['spec', 'ports'])].filter(
    ([at]) => at.at(-1) === 'nodePort' && situation.written(at) === undefined,
  )
  if (kept.length === 0) return []
  return [
    hint(path, [
      `The Service still holds ${listed(kept.map(([at, port]) => `${named(at)} (${shown(port)})`))}: turning allocation off frees nothing. Set each \`nodePort\` to \`null\` in a patch.`,
    ]),
  ]
}

function volumeHints(situation: Situation): Hint[] {
  const path = ['spec', 'claimRef', 'uid']
  if (!situation.written(path.slice(0, -1)) || situation.written(path) || !valueAt(situation.result, path)) return []
  return [
    hint(path.slice(0, -1), [
      '`claimRef.uid` stayed from the existing object, so the volume is held for that very claim, and a new one of the same name will not bind. To free it, set `uid` to `null` in a patch.',
    ]),
  ]
}

function podHints({ write, cluster }: Situation): Hint[] {
  const copied = write.trace.filter(({ stage, path }) => stage === 'defaults' && path[4] === 'requests')
  const range = cluster
    .list('LimitRange', write.address!.namespace)
    .find((one) => [...parts(one as JsonObject)].some(([path]) => path.at(-1) === 'defaultRequest'))
  if (copied.length === 0 || !range || write.existing) return []
  const [{ path, after }] = copied as [TraceEntry]
  return [
    hint(path.slice(0, 4), [
      `${named(path)} is ${shown(after)}, copied from the limit. That happens first, so the \`defaultRequest\` of the LimitRange ${code(range.metadata.name!)} doesn't reach it. State the request yourself.`,
    ]),
  ]
}

const BY_KIND: Record<string, Rule> = {
  Pod: podHints,
  NetworkPolicy: networkPolicyHints,
  PodDisruptionBudget: budgetHints,
  Role: roleHints,
  ClusterRole: roleHints,
  Secret: (situation) => [...secretHints(situation), ...stringDataOwnerHints(situation)],
  PersistentVolumeClaim: claimHints,
  PersistentVolume: volumeHints,
  Service: serviceHints,
}

export const kindHints: Rule = (situation) =>
  situation.resource!.custom || situation.step.subresource ? [] : (BY_KIND[situation.kind]?.(situation) ?? [])

export function namespaceHints({ asked, result, kind }: Situation): Hint[] {
  const path = ['metadata', 'namespace']
  const written = valueAt(asked, path)
  return written && !valueAt(result, path)
    ? [
        hint(path, [
          `The namespace ${shown(written)} was dropped: ${article(kind)} belongs to the whole cluster, and there is only one of this name.`,
        ]),
      ]
    : []
}

export function sourcelessVolumeHints({ write, result }: Situation): Hint[] {
  return write.trace
    .filter(({ stage, path }) => stage === 'defaults' && path.at(-1) === 'emptyDir')
    .map(({ path }) => path.slice(0, -1))
    .map((volume) =>
      hint(volume, [
        `The volume ${shown(valueAt(result, [...volume, 'name']))} has no source, so it became an \`emptyDir\`, which starts empty and goes with the pod. Give it its source, indented like its \`name\`.`,
      ]),
    )
}

/** A variable that names one which is set only further down. */
export function forwardReferenceHints(situation: Situation): Hint[] {
  if (situation.resource!.custom || !mayReferToVariable(situation.step.submitted)) return []
  for (const [path, list] of parts(situation.result!.spec, ['spec'])) {
    if (path.at(-1) !== 'env' || !Array.isArray(list)) continue
    const entries = list as JsonObject[]
    const firsts = new Map([...entries.entries()].reverse().map(([at, { name }]) => [name, at]))
    for (const [at, { name, value = '' }] of entries.entries())
      for (const [, other] of (value as string).matchAll(/(?<!\$)\$\(([\w.-]+)\)/g))
        if ((firsts.get(other) ?? -1) > at)
          return [
            hint(situation.place([...path, at, 'value']), [
              `${shown(name)} is stored above ${code(other!)}, and ${code(`$(${other})`)} is filled in only from the entries above, so it stays as it is.`,
              situation.step.verb === 'strategic-patch'
                ? `A strategic patch puts its new items first: list ${code(other!)} before it in the patch.`
                : `Move ${code(other!)} up.`,
            ]),
          ]
  }
  return []
}

export function unitHints({ resource, step, asked }: Situation): Hint[] {
  if (resource!.custom || !mayLackUnit(step.submitted)) return []
  return [...parts(asked)].flatMap(([path, value]) => {
    if (typeof value === 'object' || !/^(limits|requests)$/.test(`${path.at(-2)}`)) return []
    const text =
      path.at(-1) === 'cpu' && /[KMG]/.test(`${value}`)
        ? 'counts whole cores by the thousand or more, which no node has. A thousandth of a core is a small `m`'
        : path.at(-1) === 'memory' && /^[1-9]\d{0,4}$/.test(`${value}`)
          ? `has no unit, so it counts bytes. You may mean ${code(`${value}Mi`)}`
          : undefined
    return text ? [hint(path, [`${named(path)}, ${shown(value)}, ${text}.`])] : []
  })
}
