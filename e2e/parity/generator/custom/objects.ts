// Families about custom objects: writes against a schema, and texts against each format.
import type { Step } from '../../../../src/index.ts'
import type { Random } from '../random.ts'
import { WIDGET, definitionOf, objectSchema, step, times, widget, type FamilyMaker, type Story } from './family.ts'
import { FORMATS, sample } from './samples.ts'
import { record, type Described } from './schemas.ts'

const STORIES = 25

function update(name: string, spec: Described, status: Described, random: Random): Step {
  const verb = random.key({ 'merge-patch': 3, 'server-side-apply': 4, status: 2 })
  const target = { ...WIDGET, name }
  const labelled = { labels: { tier: 'web' } }
  if (verb === 'status')
    return step('merge-patch', { metadata: labelled, status: status.value() }, { target, subresource: 'status' })
  if (verb === 'merge-patch')
    return step(verb, random.chance(0.2) ? { metadata: labelled } : { spec: spec.value() }, { target })
  return step(verb, widget(name, { spec: spec.value() }), {
    fieldManager: random.pick(['kubectl', 'operator']),
    force: random.chance(0.5),
  })
}

export const objects: FamilyMaker = (random) => {
  const spec = record(random, 2, true)
  const status = record(random, 0, true)
  const stories = times(STORIES, (index): Story => {
    const name = `o${index}`
    // A stored object may be invalid, which is what ratcheting is about.
    const verb = random.key({ create: 5, 'server-side-apply': 3, store: 1 })
    const validate = random.pick(['strict', 'warn', 'ignore'] as const)
    const first = step(verb, widget(name, { spec: spec.value() }), verb === 'create' ? { validate } : {})
    const steps = [
      first,
      ...times(verb === 'store' ? 1 : random.pick([0, 1, 2]), () => update(name, spec, status, random)),
    ]
    return { about: steps.map((one) => one.verb).join(', '), steps }
  })
  const definition = definitionOf({ spec: spec.schema, status: status.schema }, { subresources: { status: {} } })
  return { shared: [step('create', definition)], stories }
}

export const formats: FamilyMaker = (random) => {
  const lists = Object.keys(FORMATS).map((format) => [format, { type: 'array', items: { type: 'string', format } }])
  const stories = Object.entries(FORMATS).map(([format, kind]): Story => {
    const texts = times(12, () => sample(kind, random, 0.55))
    return { about: format, steps: [step('create', widget(format, { spec: { [format]: texts } }))] }
  })
  return { shared: [step('create', definitionOf({ spec: objectSchema(Object.fromEntries(lists)) }))], stories }
}
