// What a CRD didn't do for an accepted write, though its author may expect it to.
import { jsonText } from '../../../values/go-text.ts'
import { equal, isObject, type JsonObject } from '../../../values/json.ts'
import { valueAt } from '../../../values/path.ts'
import { groupOf } from '../../../schema/resources.ts'
import { content, isBookkeeping } from '../../asked.ts'
import { code, listed, named, shown } from '../../words.ts'
import { hint } from '../advice.ts'
import { definitionOf, schemaAt, validationsAt } from '../definition.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'

/** A rule with `oldSelf` runs only where both the old and the new object have the field. */
export function skippedRuleHints(situation: Situation): Hint[] {
  if (!situation.resource!.custom) return []
  return situation.changes
    .filter(
      ({ path, before, after }) =>
        (before === undefined || after === undefined) && typeof path.at(-1) === 'string' && !isBookkeeping(path),
    )
    .flatMap(({ path, after }) => {
      const found = validationsAt(situation, path).find(
        ({ rule, optionalOldSelf }) => rule.includes('oldSelf') && !optionalOldSelf,
      )
      if (!found) return []
      const guard = `has(self.${path.at(-1)}) == has(oldSelf.${path.at(-1)})`
      return [
        hint(situation.place(path), [
          `The rule ${code(found.rule)} on ${named(path)} didn't run: it needs an old and a new value, and this write ${after === undefined ? 'removes' : 'adds'} the field.`,
          `So two writes can change it. To close that gap, add ${code(guard)} to the object around it.`,
        ]),
      ]
    })
}

/** A default inside an object that is itself absent. */
export function unreachedDefaultHints(situation: Situation): Hint[] {
  if (!situation.resource!.custom) return []
  const propertiesOf = (schema: JsonObject | undefined): [string, JsonObject][] =>
    Object.entries(schema?.properties ?? {}) as [string, JsonObject][]
  const found = [[], ['spec']].flatMap((path) =>
    propertiesOf(isObject(valueAt(situation.result, path)) ? schemaAt(situation, path) : undefined).flatMap(
      ([key, schema]) => {
        const inner = propertiesOf(schema)
        // An object that needs or offers more than its defaults is an option that the writer didn't take.
        const isAllDefaults = inner.length > 0 && inner.every(([, one]) => one.default !== undefined)
        return key !== 'status' && isAllDefaults && valueAt(situation.result, [...path, key]) === undefined
          ? [{ path: [...path, key], inner: inner[0]! }]
          : []
      },
    ),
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

export function statusGenerationHints(situation: Situation): Hint[] {
  const { resource } = situation
  const changed = resource!.custom && !resource!.subresources.includes('status') ? situation.changes : []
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

/** `required` and rules inside `spec` don't reach an object that has none. */
export function uncheckedSpecHints(situation: Situation): Hint[] {
  const required =
    situation.result!.spec === undefined ? (schemaAt(situation, ['spec'])?.required as string[] | undefined) : undefined
  if (!required?.length) return []
  return [
    hint(undefined, [
      `The CRD requires ${listed(required.map(code))} in \`spec\`, but this object has no \`spec\`, so nothing was checked. Add \`required: [spec]\` at the top of the schema.`,
    ]),
  ]
}

/** A value that today's schema would refuse, and that passes because it stays as it was. */
export async function ratchetHints(situation: Situation): Promise<Hint[]> {
  const { resource, result, existing, write, step } = situation
  if (!resource!.custom || !write.stored || step.subresource) return []
  const definition = definitionOf(situation, groupOf(resource!.apiVersion), resource!.kind)
  if (valueAt(definition, ['metadata', 'generation']) === 1) return []
  const fresh = await situation.attempt({ step: { verb: 'create', submitted: jsonText(content(result!)) } })
  const spared = (fresh?.refusal?.errors ?? []).filter(
    ({ path }) =>
      path.length > 0 && equal(valueAt(existing, path), valueAt(result, path)) && valueAt(result, path) !== undefined,
  )
  if (spared.length === 0) return []
  return [
    hint(situation.place(spared[0]!.path), [
      `A new object with ${listed(spared.map(({ path }) => `${named(path)} at ${shown(valueAt(result, path))}`))} would be refused.`,
      'An update is excused for a value that it leaves as it was, so a stricter CRD bites only once that value changes.',
    ]),
  ]
}

/** What a changed CRD does to the objects that are stored already. */
export function storedObjectHints({ kind, changes, result, cluster }: Situation): Hint[] {
  if (kind !== 'CustomResourceDefinition') return []
  const objects = cluster.list(
    `${valueAt(result, ['spec', 'group']) as string}/${valueAt(result, ['spec', 'names', 'kind']) as string}`,
  ) as JsonObject[]
  return changes.flatMap(({ path, before, after }) => {
    const inner = path.slice(path.indexOf('openAPIV3Schema') + 1)
    const isDefault = inner.at(-1) === 'default' && inner.length % 2 === 1
    const steps = isDefault ? inner.slice(0, -1) : inner
    if (
      objects.length === 0 ||
      steps.length % 2 === 1 ||
      steps.some((step, at) => at % 2 === 0 && step !== 'properties')
    )
      return []
    const field = steps.filter((_, at) => at % 2 === 1)
    const given = isDefault ? after : before === undefined ? valueAt(after, ['default']) : undefined
    const text =
      !isDefault && after === undefined
        ? `The schema no longer has ${named(field)}, so stored objects lose it: it is pruned as they are read, and for good at their next write.`
        : given === undefined
          ? undefined
          : before === undefined
            ? `Stored objects that lack ${named(field)} now read back with ${shown(given)}, though nobody wrote to them: defaults are filled in on reading too.`
            : `Objects that were given the old default of ${named(field)}, ${shown(before)}, have it stored and keep it. Only new ones get ${shown(given)}.`
    return text ? [hint(path, [text])] : []
  })
}

/** A rule that joins a comparison with `oldSelf` to a plain check, which a create escapes with it. */
const MIXED_RULE = /"rule":"(?=[^"]*oldSelf)[^"]*(&&|\\u0026)/
const mixesRules = new WeakMap<JsonObject, boolean>()

export async function skippedOnCreateHints(situation: Situation): Promise<Hint[]> {
  const { engine, scenario, write, result } = situation
  const schema = schemaAt(situation, [])
  if (schema && !mixesRules.has(schema)) mixesRules.set(schema, MIXED_RULE.test(jsonText(schema)))
  if (!schema || !mixesRules.get(schema) || write.document > 0) return []
  const steps = [...scenario.steps.slice(0, write.step + 1), { verb: 'put' as const, submitted: jsonText(result) }]
  const [error] = (await engine.play({ ...scenario, steps })).at(-1)!.writes[0]?.refusal?.errors ?? []
  const rule = error && validationsAt(situation, error.path).find((one) => one.rule.includes('oldSelf'))?.rule
  if (!rule) return []
  return [
    hint(situation.place(error.path), [
      `The rule ${code(rule)} didn't run, since a create has no \`oldSelf\`. An update with this same ${named(error.path)} is refused. Put the plain check into a rule of its own.`,
    ]),
  ]
}
