// A controller that reads the live object, compares it with its manifest, and writes if they differ.
import type { Write } from '../../engine/write.ts'
import { jsonText } from '../../values/go-text.ts'
import { equal, isObject, own, type Json, type JsonObject } from '../../values/json.ts'
import { valueAt, type Path } from '../../values/path.ts'
import type { Resource } from '../../kinds/kind.ts'
import { ScenarioError } from '../../releases/offered.ts'
import { type Release } from '../../releases/release.ts'
import { childShape, type Shape } from '../../schema/shape.ts'
import { content, defaulted, isBlank, lastRuleAt } from '../asked.ts'
import { compareObjects, differences, pairItems, withValue, type Difference } from '../differences.ts'
import { code, sentences, shown } from '../words.ts'
import type { ClusterRun, Move, Writer } from './cluster-run.ts'
import { chooseAt } from './pattern.ts'
import type { Blame, Loop } from './settings.ts'
import { holdsSecrets } from './subject.ts'

/** All but the status and the server's metadata. */
const managedPart = (object: JsonObject): JsonObject => withValue(content(object), ['status'], undefined) as JsonObject

/** The live value with each field that `wanted` sets. */
function overlay(wanted: Json, live: Json | undefined, shape?: Shape): Json {
  if (Array.isArray(wanted) && Array.isArray(live)) {
    const pairs = pairItems(wanted, live, shape)
    const items = wanted.map((item, at) => overlay(item, live[pairs[at] ?? -1], childShape(shape, at)))
    return [...items, ...live.filter((_, at) => !pairs.includes(at))]
  }
  if (!isObject(wanted) || !isObject(live)) return wanted
  const entries = Object.entries(wanted).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, overlay(value, own(live, key), childShape(shape, key))] as const],
  )
  return { ...live, ...Object.fromEntries(entries) }
}

function secretDifferenceText({ before, after }: Difference): string {
  if (before === undefined) return 'The live object has a value here, and the manifest nothing.'
  return `The manifest has a value here, and the live object ${after === undefined ? 'nothing' : 'another'}.`
}

function differenceText(difference: Difference, resource: Resource): string {
  const { before, after, path } = difference
  // An annotation may hold a copy of a value.
  if (holdsSecrets(resource) && path[0] !== 'type') return secretDifferenceText(difference)
  if (before === undefined) return `The live object has ${shown(after)}, and the manifest nothing.`
  const spelt = (value: Json): string =>
    typeof value === 'string' && typeof before === 'number' ? code(jsonText(value)) : shown(value)
  return `The manifest has ${shown(before)}, and the live object ${after === undefined ? 'nothing' : spelt(after)}.`
}

export class Controller implements Writer {
  constructor(
    readonly name: string,
    readonly manifest: JsonObject,
    private readonly settings: Loop,
    private readonly resource: Resource,
    private readonly release: Release,
  ) {}

  async move(run: ClusterRun): Promise<Move> {
    const { compare, write: how = 'update', as, asGroups } = this.settings
    const send = (body: Json, verb: 'create' | 'put'): Promise<Write> =>
      run.write({
        verb: how === 'update' ? verb : how,
        submitted: jsonText(body),
        fieldManager: this.name,
        force: true,
        validate: 'warn',
        ...(as && { as, asGroups }),
      })
    const { live } = run
    if (!live) return { note: "The object doesn't exist yet.", write: await send(this.manifest, 'create'), fields: [] }
    const { wanted, clashes } = this.#wanted(managedPart(live))
    const found = this.#compared(wanted, managedPart(live))
    const count = found.length + clashes.length
    if (count === 0 && compare !== 'none') return { note: 'No difference.', fields: [] }
    const write = await send(how === 'update' ? this.#updateBody(wanted, live) : wanted, 'put')
    const fields = found.map((one) => ({
      path: one.path,
      reason: sentences(differenceText(one, this.resource), lastRuleAt(write, one.path)?.reason),
    }))
    const note =
      compare === 'none'
        ? 'It writes without comparing.'
        : `${count} ${count === 1 ? 'field differs' : 'fields differ'}.`
    return { note, write, fields: [...clashes, ...fields] }
  }

  /** What the manifest sets and the live object lacks, however the server spells it. */
  missing(live: JsonObject, last: Write | undefined): Blame[] {
    const { shape } = this.resource
    const written = managedPart(this.manifest)
    const meant = this.#defaulted()
    const lost = new Set(
      differences(written, meant, shape)
        .filter(({ after }) => after === undefined)
        .map(({ from }) => jsonText(from)),
    )
    const unmet = new Set(differences(meant, live, shape).map(({ from }) => jsonText(from)))
    const cause = (path: Path): string =>
      (last && lastRuleAt(last, path)?.reason) ??
      'The controller takes the live value here, so it sees nothing to change.'
    return differences(written, live, shape)
      .filter(
        ({ before, after, from }) =>
          before !== undefined && before !== null && !(isBlank(before) && isBlank(after)) && from[0] !== 'stringData',
      )
      .filter(({ from }) => lost.has(jsonText(from)) || unmet.has(jsonText(from)))
      .map((one) => ({
        path: one.from,
        reason: sentences(
          differenceText(one, this.resource),
          lost.has(jsonText(one.from)) ? "The server doesn't store this field." : cause(one.path),
        ),
      }))
  }

  #defaulted(): JsonObject {
    return managedPart(defaulted(this.manifest, this.resource, this.release) ?? this.manifest)
  }

  #wanted(live: JsonObject): { wanted: JsonObject; clashes: Blame[] } {
    const { compare, matchBy = [], trustLive = [] } = this.settings
    if (matchBy.some(({ key }) => !key))
      throw new ScenarioError('A list needs a key to be matched by, as in spec.template.spec.tolerations by key.')
    const { shape } = this.resource
    const clashes: Blame[] = []
    let wanted: Json | undefined = compare === 'defaulted' ? this.#defaulted() : managedPart(this.manifest)
    for (const { list, key } of matchBy)
      wanted = chooseAt(list, wanted, live, shape, (ours, theirs, path) => matched(ours, theirs, key, path, clashes))
    for (const pattern of trustLive) wanted = chooseAt(pattern, wanted, live, shape, (_, theirs) => theirs)
    return { wanted: isObject(wanted) ? wanted : {}, clashes }
  }

  #compared(wanted: JsonObject, live: JsonObject): Difference[] {
    const { compare } = this.settings
    if (compare === 'none') return []
    const { differences: found, reordered } = compareObjects(wanted, live, this.resource.shape)
    const counts = ({ before, after }: Difference): boolean => {
      if ((before ?? null) === (after ?? null)) return false
      return compare !== 'only-set' || (before !== undefined && !(after === undefined && equal(before, {})))
    }
    return [...found.filter(counts), ...reordered]
  }

  #updateBody(wanted: JsonObject, live: JsonObject): Json {
    if (this.settings.compare === 'only-set') return overlay(wanted, live, this.resource.shape)
    const version = ['metadata', 'resourceVersion']
    return withValue(wanted, version, valueAt(live, version)) ?? wanted
  }
}

/** Each wanted item takes the place of the first live one with its key, or else goes to the end. */
function matched(
  wanted: Json | undefined,
  live: Json | undefined,
  key: string,
  path: Path,
  clashes: Blame[],
): Json | undefined {
  if (!Array.isArray(wanted)) return wanted
  const items = Array.isArray(live) ? [...live] : []
  const written = new Set<number>()
  for (const [index, item] of wanted.entries()) {
    const name = valueAt(item, [key])
    const found = items.findIndex((other) => equal(valueAt(other, [key]), name))
    const at = found < 0 ? items.length : found
    if (written.has(at) && !equal(items[at], item))
      clashes.push({
        path: [...path, index],
        reason: `An earlier item has the same ${code(key)}, ${shown(name)}. Matched by ${code(key)}, both land on the first live item and overwrite each other in every round, and the earlier one is lost.`,
      })
    items[at] = item
    written.add(at)
  }
  return items
}
