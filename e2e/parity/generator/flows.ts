// The stories that a case can tell: a base, its mutations, and the verbs that carry them.
import { isObject, type Json } from '../../../src/values/json.ts'
import type { Step, Verb } from '../../../src/index.ts'
import { isPatchVerb } from '../../../src/scenario/scenario.ts'
import type { Manifest } from './bases/common.ts'
import type { Base } from './catalogue.ts'
import type { Context } from './context.ts'
import { mutated, type Parts } from './mutate.ts'
import { jsonPatch, mergePatch, partialManifest, strategicPatch } from './patches.ts'
import type { Random } from './random.ts'

const SERVER_SIDE = 'server-side-apply'
const UPDATES = { replace: 16, put: 12, 'strategic-patch': 20, 'merge-patch': 14, 'json-patch': 12, [SERVER_SIDE]: 26 }
const MANAGERS = ['operator', 'helm']
// The parts of a pod with update rules of their own; a change to any other draws one and the same refusal.
const POD_UPDATES =
  /^metadata|\.image$|^spec\.(tolerations|activeDeadline|terminationGrace|schedulingGates|nodeSelector|affinity\.nodeAffinity)/

interface Story {
  notes: string[]
  steps: Step[]
}

export interface Flow {
  /** The kinds that it fits, if not all. */
  kinds?: string[]
  tell: (base: Base, context: Context) => Story
}

const step = (verb: Verb, body: Json, options?: Partial<Step>): Step => ({
  verb,
  ...options,
  submitted: JSON.stringify(body),
})
const keepsName = (path: string): boolean => path !== 'metadata.name'
const oneOrTwo = (random: Random): number => (random.chance(0.7) ? 1 : 2)

function partsOf({ kind, spec }: Manifest): Parts {
  if (kind === 'Deployment') return { metadata: 6, body: 28, template: 66 }
  if (kind === 'PodTemplate') return { metadata: 6, body: 4, template: 90 }
  if (isObject(spec) && (spec.template ?? spec.jobTemplate)) return { metadata: 6, body: 49, template: 45 }
  return kind === 'Pod' || kind === 'Service' ? { metadata: 9, body: 91 } : { metadata: 18, body: 82 }
}

function validation(notes: string[], random: Random): Partial<Step> {
  const hasUnknown = notes.some((note) => /(misspelt|unknown) field/.test(note))
  return hasUnknown && random.chance(0.5) ? { validate: random.pick(['warn', 'ignore'] as const) } : {}
}

/** The step that takes a base to `after`. With `isPartial`, an apply holds the changed fields alone. */
function change(verb: Verb, { manifest, shape }: Base, after: Manifest, isPartial: boolean, random: Random): Json {
  if (verb === 'merge-patch') return mergePatch(manifest, after)
  if (verb === 'json-patch') return jsonPatch(manifest, after)
  if (verb === 'strategic-patch')
    return strategicPatch(manifest, after, shape, random.key({ plain: 5, directives: 4, replace: 1 }))
  return verb === SERVER_SIDE && isPartial ? partialManifest(manifest, after, shape) : after
}

function create({ manifest: start, shape }: Base, context: Context): Story {
  const { random } = context
  const count = Number(random.key({ '0': 3, '1': 57, '2': 40 }))
  const { manifest, notes } = mutated(start, count, { shape, parts: partsOf(start) }, context)
  return { notes, steps: [step(random.chance(0.75) ? 'create' : SERVER_SIDE, manifest, validation(notes, random))] }
}

function update(base: Base, context: Context): Story {
  const { manifest: start, status, shape } = base
  const { random, kind } = context
  const verb = random.key(UPDATES)
  const onStatus = status !== undefined && random.chance(0.17)
  const byAnother = random.chance(verb === SERVER_SIDE || onStatus ? 0.55 : 0.25)
  // Now and then a status is sent to the object itself, or a spec to its status: the server drops either.
  const withStatus = onStatus || (status !== undefined && random.chance(0.03))
  const parts = onStatus ? { status: 90, body: 5, metadata: 5 } : partsOf(start)
  const isNarrow = kind === 'Pod' && !onStatus && random.chance(0.7)
  const allows = (path: string): boolean => keepsName(path) && (!isNarrow || POD_UPDATES.test(path))
  const { manifest, notes } = mutated(
    withStatus ? { ...start, status } : start,
    oneOrTwo(random),
    { shape, parts, allows },
    context,
  )
  const options = {
    ...(onStatus && { subresource: 'status' }),
    ...(byAnother && { fieldManager: random.pick(MANAGERS) }),
    ...(verb === SERVER_SIDE && random.chance(0.55) && { force: true }),
    ...(!isPatchVerb(verb) && validation(notes, random)),
  }
  const body = change(verb, base, manifest, random.chance(onStatus ? 0.8 : byAnother ? 0.5 : 0), random)
  const first = random.chance(verb === SERVER_SIDE ? 0.55 : 0.15) ? SERVER_SIDE : 'create'
  return { notes, steps: [step(first, start), step(verb, body, options)] }
}

/** Client-side apply of an edit, over an object made in any way, and then the way back. */
function apply({ manifest: start, shape }: Base, context: Context): Story {
  const { random } = context
  const { manifest, notes } = mutated(
    start,
    oneOrTwo(random),
    { shape, parts: partsOf(start), allows: keepsName },
    context,
  )
  const first = random.key({ apply: 7, create: 2, [SERVER_SIDE]: 1 })
  const back = random.key({ apply: 7, [SERVER_SIDE]: 2, replace: 1 })
  return { notes, steps: [step(first, start), step('apply', manifest, validation(notes, random)), step(back, start)] }
}

/** A deletion that a finalizer may hold up, and an edit after it. */
function deletion(base: Base, context: Context): Story {
  const { random } = context
  const finalizers = random.chance(0.75) ? ['example.com/keep'] : undefined
  const start = { ...base.manifest, metadata: { ...base.manifest.metadata, ...(finalizers && { finalizers }) } }
  const scope = { shape: base.shape, parts: { metadata: 60, body: 40 }, allows: keepsName }
  const { manifest, notes } = mutated(start, 1, scope, context)
  const verb = random.key(UPDATES)
  const edit = step(verb, change(verb, { ...base, manifest: start }, manifest, false, random))
  return { notes, steps: [step('create', start), step('delete', start), edit] }
}

function scale({ manifest }: Base, { random }: Context): Story {
  const replicas = random.pick([0, 1, 2, 3, 5, 100, -1, 2147483648, '2', 1.5, null])
  const verb = random.key({ 'merge-patch': 3, 'strategic-patch': 2, 'json-patch': 2 })
  const body =
    verb === 'json-patch'
      ? [{ op: random.pick(['add', 'replace']), path: '/spec/replicas', value: replicas }]
      : { spec: { replicas } }
  const options = { subresource: 'scale', ...(random.chance(0.5) && { fieldManager: random.pick(MANAGERS) }) }
  const owner = random.pick(['create', SERVER_SIDE] as const)
  const again = step(owner === 'create' ? 'replace' : owner, manifest)
  return {
    notes: [`scale to ${JSON.stringify(replicas)}`],
    steps: [step(owner, manifest), step(verb, body, options), again],
  }
}

function resize(base: Base, context: Context): Story {
  const { random } = context
  const allows = (path: string): boolean => /\.(resources|resizePolicy)\b/.test(path)
  const { manifest, notes } = mutated(
    base.manifest,
    oneOrTwo(random),
    { shape: base.shape, parts: { body: 1 }, allows },
    context,
  )
  const verb = random.key({ 'strategic-patch': 3, 'json-patch': 1 })
  return {
    notes,
    steps: [
      step('create', base.manifest),
      step(verb, change(verb, base, manifest, false, random), { subresource: 'resize' }),
    ],
  }
}

function debug(base: Base, context: Context): Story {
  const ephemeralContainers = [{ name: 'debugger', image: 'busybox', targetContainerName: 'app', stdin: true }]
  const start = { ...base.manifest, spec: { ...(base.manifest.spec as object), ephemeralContainers } }
  const allows = (path: string): boolean => path.startsWith('spec.ephemeralContainers')
  const { manifest, notes } = mutated(
    start,
    oneOrTwo(context.random),
    { shape: base.shape, parts: { body: 1 }, allows },
    context,
  )
  const patches = [manifest, start].map((after) =>
    step('merge-patch', mergePatch(base.manifest, after), { subresource: 'ephemeralcontainers' }),
  )
  return { notes, steps: [step('create', base.manifest), ...patches] }
}

export const FLOWS: Record<string, Flow> = {
  create: { tell: create },
  update: { tell: update },
  apply: { tell: apply },
  delete: { tell: deletion },
  scale: { tell: scale, kinds: ['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController'] },
  resize: { tell: resize, kinds: ['Pod'] },
  debug: { tell: debug, kinds: ['Pod'] },
}
