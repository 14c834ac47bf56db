import fc from 'fast-check'
import { expect, test } from 'vitest'
import { run } from '../index.ts'
import { Release } from '../releases/release.ts'
import { Schemas } from '../schema/schemas.ts'
import { apply } from './apply.ts'
import { compare } from './compare.ts'
import { FieldSet } from './field-set.ts'
import { fieldsOf } from './fields-of.ts'

const SEEDED = { seed: 11, numRuns: 300 }
const shape = await new Schemas(34).load('core:v1.PodSpec')
const tracking = {
  release: new Release('1.34'),
  apiVersion: 'v1',
  shape,
  ignored: FieldSet.EMPTY,
  ignoredElsewhere: FieldSet.EMPTY,
  now: '2026-01-01T00:00:00Z',
  inVersion: () => undefined,
}
const applier = (name) => ({ name, operation: 'Apply', apiVersion: 'v1' })

const word = fc.constantFrom('a', 'b', 'c', 'd')
const container = fc.record(
  { name: word, image: word, args: fc.array(word, { minLength: 1 }) },
  { requiredKeys: ['name'], noNullPrototype: true },
)
const containers = fc.uniqueArray(container, { selector: ({ name }) => name, minLength: 1 })
const spec = fc.record({ containers, hostname: word }, { requiredKeys: ['containers'], noNullPrototype: true })
const fields = spec.map((value) => fieldsOf(value, shape))

test('a field set reads back as it was written', () => {
  fc.assert(
    fc.property(fields, (set) => {
      expect(FieldSet.parse(set.toJson()).paths()).toEqual(set.paths())
    }),
    SEEDED,
  )
})

test('difference and intersection split a set in two', () => {
  fc.assert(
    fc.property(fields, fields, (one, other) => {
      expect(one.difference(other).union(one.intersection(other)).paths()).toEqual(one.paths())
      expect(one.difference(other).intersection(other).isEmpty).toBe(true)
    }),
    SEEDED,
  )
})

test('a lone applier gets exactly what it last sent', () => {
  fc.assert(
    fc.property(spec, spec, (first, second) => {
      const before = apply({}, first, [], applier('one'), tracking)
      const after = apply(before.object, second, before.managers, applier('one'), tracking)
      expect(after.object).toEqual(second)
      expect(after.conflicts).toEqual([])
    }),
    SEEDED,
  )
})

test('a second applier removes nothing, and conflicts on just the fields that it changes', () => {
  fc.assert(
    fc.property(spec, spec, (first, second) => {
      const before = apply({}, first, [], applier('one'), tracking)
      const after = apply(before.object, second, before.managers, applier('two'), tracking)
      const { written, removed } = compare(first, after.object, shape)
      expect(removed.isEmpty).toBe(true)
      expect(after.conflicts.flatMap((conflict) => conflict.fields.paths())).toEqual(
        written.intersection(fieldsOf(first, shape)).paths(),
      )
    }),
    SEEDED,
  )
})

test('from 1.35 an apply that leaves a null says that this was not compared', async () => {
  const applying = (spec) => ({
    verb: 'server-side-apply',
    submitted: `{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: a}, spec: {controller: a.io/b, ${spec}}}`,
  })
  const caveatsOf = async (kubernetes, last) => {
    const steps = [applying('parameters: {kind: A, name: a, scope: Cluster}'), applying(last)]
    return (await run({ kubernetes, steps })).outcomes[1].caveats
  }
  expect(await caveatsOf('1.35', 'parameters: {}')).toEqual([expect.stringContaining('empties a map')])
  expect(await caveatsOf('1.35', 'parameters: {kind: A, name: b, scope: Cluster}')).toEqual([])
  expect(await caveatsOf('1.34', 'parameters: {}')).toEqual([])
})
