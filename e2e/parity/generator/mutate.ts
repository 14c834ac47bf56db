// Chooses which mutations a manifest gets, and where.
import { equal } from '../../../src/values/json.ts'
import { startsWith, type Path } from '../../../src/values/path.ts'
import type { Manifest } from './bases/common.ts'
import type { Context } from './context.ts'
import { ADD, fill, isStruct, MUTATIONS, type Mutation } from './mutations.ts'
import type { Random } from './random.ts'
import { copy, placeIn, places, type Place, type Shape } from './schema.ts'

// What says which object is meant, or belongs to the server alone.
const LEFT_ALONE = /^(apiVersion|kind)$|(^|\.)metadata\.(namespace|resourceVersion|managedFields|selfLink|clusterName)$/
const TRIES_A_PART = 40
const MOST_TRIES = 4000

type Part = 'metadata' | 'body' | 'template' | 'status'
/** The parts of a manifest are weighed apart, lest a long pod spec crowd out the rest. */
export type Parts = Partial<Record<Part, number>>

export interface Scope {
  shape: Shape
  parts: Parts
  /** Takes a path with dots. */
  allows?: (path: string) => boolean
}

function partOf(path: Path): Part {
  if (path[0] === 'status' || path[0] === 'metadata') return path[0]
  return path.includes('template') && path.at(-1) !== 'template' ? 'template' : 'body'
}

const absentFrom = (place: Place): Place[] =>
  isStruct(place) ? place.shape.fieldNames.filter((key) => !(key in place.value)).map((key) => placeIn(place, key)) : []

function interest(mutation: Mutation, { field, path }: Place): number {
  // The many volume sources would otherwise be most of what is added to a pod.
  if (mutation === ADD && /^(Volume|PersistentVolumeSpec)\./.test(field)) return 0.1
  // Losing the name or the whole spec hides whatever else was changed.
  return /^(remove|null|empty)/.test(mutation.name) && /^(spec|metadata\.name)$/.test(path.join('.')) ? 0.15 : 1
}

/** A field that a manifest has many times is no likelier than one that it has once. */
function draw(candidates: Place[], weightOf: (place: Place) => number, random: Random): Place | undefined {
  const counts = new Map<string, number>()
  for (const { field } of candidates) counts.set(field, (counts.get(field) ?? 0) + 1)
  return random.weighted(candidates, (place) => weightOf(place) / counts.get(place.field)!)
}

/** Changes one open place, and says what it did; nothing if the draw came to nothing. */
function mutate(
  manifest: Manifest,
  shape: Shape,
  isOpen: (place: Place) => boolean,
  context: Context,
): string | undefined {
  const { random, tried, topic } = context
  const mutation = random.weighted(MUTATIONS, ({ weight }) => weight)!
  const all = places(manifest, shape)
  let candidates = mutation === ADD ? all.flatMap(absentFrom) : all
  // A mistake is as often made in a field that is being added as in one that is there.
  const adds = mutation !== ADD && mutation.name !== 'remove' && random.chance(0.3)
  const added = adds && draw(all.flatMap(absentFrom).filter(isOpen), () => 1, random)
  if (added) {
    fill(added, context)
    candidates = places(manifest, shape).filter(({ path }) => startsWith(path, added.path))
  }
  // What this run has tried already gives way to what it has not.
  const trial = ({ field }: Place): string => `${topic} ${mutation.name} ${field}`
  const novelty = (place: Place): number => 1 / (1 + (tried.get(trial(place)) ?? 0))
  const fitting = candidates.filter((place) => isOpen(place) && mutation.fits(place))
  const place = draw(fitting, (item) => interest(mutation, item) * novelty(item) ** 2, random)
  if (!place || !random.chance(novelty(place))) return undefined
  tried.set(trial(place), (tried.get(trial(place)) ?? 0) + 1)
  mutation.change(place, context)
  return `${added ? 'add with ' : ''}${mutation.name}: ${place.path.join('.') || 'top'}`
}

function isRecordable({ kind, metadata: { name, generateName } }: Manifest): boolean {
  // A generated name would be quoted in a refusal, and differ each time.
  if (generateName && !name) return false
  // With a name that an IPAddress cannot refer to, the allocator tries every address in its range, for minutes.
  return kind !== 'Service' || (typeof name === 'string' && !/^\.{0,2}$|[/%]/.test(name))
}

/** A copy of `start` with up to `count` mutations, and what they were. */
export function mutated(
  start: Manifest,
  count: number,
  { shape, parts, allows = () => true }: Scope,
  context: Context,
): { manifest: Manifest; notes: string[] } {
  let manifest = start
  let part: Part | undefined
  const notes: string[] = []
  const isOpen = ({ path }: Place): boolean =>
    partOf(path) === part && !LEFT_ALONE.test(path.join('.')) && allows(path.join('.'))
  for (let tries = 0; notes.length < count && tries < MOST_TRIES; tries++) {
    if (tries % TRIES_A_PART === 0 || !part) part = context.random.key(parts)
    const next = copy(manifest)
    const note = mutate(next, shape, isOpen, context)
    if (!note || equal(next, manifest) || equal(next, start) || !isRecordable(next)) continue
    manifest = copy(next)
    notes.push(note)
    part = undefined
  }
  return { manifest, notes }
}
