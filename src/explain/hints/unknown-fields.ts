// A field that the kind doesn't have: misspelt, misplaced, of another kind or of another release.
import { isObject, type Json } from '../../values/json.ts'
import { pathText, valueAt, type Path } from '../../values/path.ts'
import { NEWEST_RELEASE } from '../../releases/offered.ts'
import { servedIn } from '../../schema/resources.ts'
import { childShape, shapeAt, type Shape } from '../../schema/shape.ts'
import { agree, article, code, listed, named } from '../words.ts'
import { hint, verbWorks } from './advice.ts'
import type { Action, Hint } from './hint.ts'
import { mended, respell } from './mend.ts'
import { nearest } from './nearest.ts'
import type { Situation } from './situation.ts'

const MOST_HINTS = 6
const MOST_NAMED = 12
const DEEPEST_SEARCH = 4

/** Fields of another API version of the kind, and how this one says the same. */
const OF_OTHER_VERSIONS: [RegExp, string][] = [
  [/^CustomResourceDefinition spec\.version$/, 'an item of `spec.versions`'],
  [/^CustomResourceDefinition spec\.validation$/, '`schema`, in each item of `spec.versions`'],
  [/^HorizontalPodAutoscaler spec\.targetCPU/, 'an item of `spec.metrics` with `type: Resource`'],
  [/^HorizontalPodAutoscaler spec\.(metrics|behavior)$/, 'only `targetCPUUtilizationPercentage`: use autoscaling/v2'],
  [
    /^HorizontalPodAutoscaler .*\.target(Average\w+|Value)$/,
    '`target`, with a `type` and `averageUtilization`, `averageValue` or `value`',
  ],
  [/^HorizontalPodAutoscaler .*\.metricName$/, '`metric.name`'],
  [/^Ingress spec\.backend$/, '`spec.defaultBackend`'],
]

const fieldsOf = (shape: Shape | undefined): [string, Shape][] =>
  shape?.form === 'object' ? [...shape.fields].map(([name, field]) => [name, field.shape]) : []

/** Those in the submitted text. */
function unknownFields({ offered: asked, resource, write }: Situation): Path[] {
  const isAllRead =
    write.accepted && write.sent.length > 0 && !write.trace.some(({ reason }) => reason.includes('no such field'))
  return asked && resource && !isAllRead ? resource.codec.decode(asked, 'json', write.release).unknown : []
}

function fits(value: Json | undefined, shape: Shape): boolean {
  if (value === null || shape.form === 'any' || shape.form === 'either') return true
  return shape.form === (Array.isArray(value) ? 'list' : isObject(value) ? 'object' : 'scalar')
}

/** The nearest other place that has a field of this name, or whose last two names spell it (`service.name`). */
function homeOf({ shape: root, offered: asked }: Situation, path: Path): Path | undefined {
  const [name, value] = [`${path.at(-1)}`.toLowerCase(), valueAt(asked, path)]
  const queue = path.map((_, up) => ({
    at: path.slice(0, -1 - up),
    steps: up - path.slice(-1 - up).filter(Number.isInteger).length,
  }))
  for (let steps = 0; steps <= DEEPEST_SEARCH; steps++)
    for (const { at } of queue.filter((entry) => entry.steps === steps))
      for (const [key, shape] of fieldsOf(shapeAt(root, at))) {
        if (key === 'status' || key === 'managedFields' || key === 'ownerReferences') continue
        if (
          key.toLowerCase() === name &&
          fits(value, shape) &&
          (typeof value === 'object' || valueAt(asked, [...at, key]) === undefined)
        )
          return [...at, key]
        if (steps === 1 && `${at.at(-1)}${key}`.toLowerCase() === name) return [...at, key]
        const below = shape.form === 'list' ? [...at, key, 0] : [...at, key]
        const isNear =
          valueAt(asked, below) !== undefined ||
          name.startsWith(key.toLowerCase()) ||
          /^(securityContext|metadata|spec|template|jobTemplate)$/.test(key)
        if (isNear && fieldsOf(shape.form === 'list' ? childShape(shape, 0) : shape).length > 0)
          queue.push({ at: below, steps: steps + 1 })
      }
  return undefined
}

function slipFor(situation: Situation, path: Path): string | undefined {
  const { shape, offered: asked } = situation
  const parent = path.slice(0, -1)
  const free = fieldsOf(shapeAt(shape, parent)).filter(([name]) => valueAt(asked, [...parent, name]) === undefined)
  const typed = `${path.at(-1)}`
  // `name` for `secretName`, `strategy` for `updateStrategy`, or the other way round.
  const endsIn = (long: string, short: string): boolean => long.endsWith(short[0]?.toUpperCase() + short.slice(1))
  const value = valueAt(asked, path)
  const mayBeShort = isObject(value) || (parent.includes('volumes') && /name$/i.test(typed))
  const akin = free.filter(
    ([name, one]) => mayBeShort && (endsIn(name, typed) || endsIn(typed, name)) && fits(value, one),
  )
  return (
    nearest(
      typed,
      free.map(([name]) => name),
    ) ?? (akin.length === 1 && !(isObject(value) && homeOf(situation, path)) ? akin[0]![0] : undefined)
  )
}

/** Another kind of the same API group that has the field in this very place. */
function kindWith({ resource, cluster, write }: Situation, path: Path): string | undefined {
  const relatives = servedIn(write.release.minor).filter(({ apiVersion }) => apiVersion === resource!.apiVersion)
  return relatives.find(({ type }) => shapeAt(cluster.catalog.schemas.shape(type), path))?.kind
}

async function newerRelease(situation: Situation, path: Path): Promise<Action | undefined> {
  if (situation.write.release.name === NEWEST_RELEASE || situation.resource!.custom) return undefined
  return situation.offer(
    `Switch to ${NEWEST_RELEASE}`,
    { kubernetes: NEWEST_RELEASE },
    ({ address }) => shapeAt(address?.resource.shape, path) !== undefined,
  )
}

async function explain(situation: Situation, path: Path, renaming: Action | undefined): Promise<Hint> {
  const { kind, write, shape, resource } = situation
  const [name, parent] = [code(path.at(-1)!), path.slice(0, -1)]
  const fate = write.accepted ? `, so it was ${resource!.custom ? 'pruned' : 'dropped'}` : ''
  const lacks = `${parent.length > 0 ? named(parent) : `The top level of ${article(kind)}`} has no field ${name}${fate}.`
  if (/^\$(patch|retainKeys|setElementOrder|deleteFrom)/.test(`${path.at(-1)}`)) {
    const action = resource!.custom ? undefined : await situation.otherVerb(['strategic-patch'])
    return hint(
      path,
      [
        `${name} is an order only in a strategic merge. Here it is an unknown field${fate}.`,
        verbWorks(action, 'accepts it') ?? 'Write the list or map as it should be, or use a JSON patch.',
      ],
      action,
    )
  }
  if (resource!.custom && parent.length > 0 && fieldsOf(shapeAt(shape, parent)).length === 0) {
    const inside = Object.keys(valueAt(situation.offered, parent) ?? {})
    return hint(parent, [
      `The CRD declares ${named(parent)} as an object with no fields, so ${listed(inside.map(code))} ${write.accepted ? `${agree(inside, 'was', 'were')} pruned` : "can't be stored"}.`,
      'Declare its fields, or set `x-kubernetes-preserve-unknown-fields: true` on it.',
    ])
  }
  const successor = OF_OTHER_VERSIONS.find(([pattern]) => pattern.test(`${kind} ${pathText(path)}`))?.[1]
  if (successor)
    return hint(path, [
      `${named(path)} is of another API version${fate}. In its place ${resource!.apiVersion} has ${successor}.`,
    ])
  const slip = slipFor(situation, path)
  if (slip) return hint(path, [lacks, `Did you mean ${code(slip)}?`], renaming)
  const upgrade = await newerRelease(situation, path)
  if (upgrade)
    return hint(
      path,
      [`Kubernetes ${write.release.name} doesn't know ${name} yet${fate}. ${NEWEST_RELEASE} does.`],
      upgrade,
    )
  const home = homeOf(situation, path)
  if (home) {
    const isMoved = home.at(-1) === path.at(-1)
    return hint(path, [
      lacks,
      isMoved
        ? `It belongs at ${code(pathText(home))}: check the indentation.`
        : `In ${resource!.apiVersion} that is written under ${named(home)}.`,
    ])
  }
  if (situation.field([...parent, 'matchLabels']) && typeof valueAt(situation.offered, path) === 'string')
    return hint(path, [lacks, 'This selector takes its labels one level down, under `matchLabels`.'])
  const relative = kindWith(situation, path)
  if (relative)
    return hint(path, [lacks, `${article(relative).replace('a', 'A')} has one; ${article(kind)} has no such setting.`])
  const known = fieldsOf(shapeAt(shape, parent)).map(([one]) => code(one))
  if (resource!.custom)
    return hint(path, [
      lacks,
      'The server keeps only what the CRD declares: add it to the schema, or set `x-kubernetes-preserve-unknown-fields: true` there.',
    ])
  return hint(path, [
    lacks,
    known.length > 0 && `The fields there are ${known.length > MOST_NAMED ? listed(known) : known.join(', ')}.`,
  ])
}

export async function unknownFieldHints(situation: Situation): Promise<Hint[]> {
  const { step, write } = situation
  const paths = unknownFields(situation)
  const slips = paths.slice(0, MOST_HINTS).flatMap((path) => {
    const slip = slipFor(situation, path)
    return slip ? [respell(situation, path, slip, 'key')] : []
  })
  const renaming = await situation.offer(slips.length === 1 ? 'Rename it' : 'Rename them all', mended(situation, slips))
  const hints: Hint[] = []
  for (const path of paths.slice(0, MOST_HINTS)) {
    const { path: place, ...found } = await explain(situation, path, renaming)
    hints.push({ ...found, path: situation.inText(place!) })
  }
  if (
    hints.length > 0 &&
    !write.accepted &&
    step.verb === 'server-side-apply' &&
    step.validate &&
    step.validate !== 'strict'
  ) {
    const action = await situation.otherVerb(['apply'])
    hints.push(
      hint(
        paths[0],
        [
          'Server-side apply refuses an unknown field whatever `--validate` says, since it must find an owner for each.',
          verbWorks(action),
        ],
        action,
      ),
    )
  }
  return hints
}
