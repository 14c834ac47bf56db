import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { clone } from '../values/json.ts'
import { Release } from '../releases/release.ts'
import { Schemas } from '../schema/schemas.ts'
import { jsonPatch } from './json-patch.ts'
import { mergePatch, threeWayMergePatch } from './merge-patch.ts'
import { PatchError } from './patch-error.ts'
import { threeWayStrategicPatch } from './strategic-diff.ts'
import { strategicMerge } from './strategic-merge.ts'

const SEEDED = { seed: 7, numRuns: 300 }
const release = new Release('1.34')
const podSpec = await new Schemas(34).load('core:v1.PodSpec')

const key = fc.constantFrom('a', 'b', 'c', 'a/b', '~', '__proto__', 'constructor')
const mapOf = (value, minLength = 0) =>
  fc.array(fc.tuple(key, value), { minLength, maxLength: 4 }).map(Object.fromEntries)
const scalar = fc.oneof(fc.integer(), fc.string(), fc.boolean())
const tree = mapOf(fc.oneof(scalar, fc.array(scalar), mapOf(scalar, 1)))

const name = fc.constantFrom('a', 'b', 'c', 'd', 'e')
const named = (rest) =>
  fc.uniqueArray(fc.record({ name, ...rest }, { requiredKeys: ['name'], noNullPrototype: true }), {
    selector: (item) => item.name,
    minLength: 1,
  })
const spec = fc.record(
  {
    containers: named({ image: name, args: fc.array(name, { minLength: 1 }), env: named({ value: name }) }),
    hostname: name,
  },
  { requiredKeys: ['containers'], noNullPrototype: true },
)

const pointer = (step) => `/${step.replaceAll('~', '~0').replaceAll('/', '~1')}`

describe('merge patch', () => {
  test('the three-way patch turns an undisturbed object into the submitted one', () => {
    fc.assert(
      fc.property(tree, tree, (before, after) => {
        expect(mergePatch(before, threeWayMergePatch(before, after, before))).toEqual(after)
      }),
      SEEDED,
    )
  })

  test('applying it twice is applying it once', () => {
    fc.assert(
      fc.property(tree, mapOf(fc.oneof(scalar, fc.constant(null), mapOf(fc.option(scalar)))), (target, patch) => {
        const once = mergePatch(target, patch)
        expect(mergePatch(once, patch)).toEqual(once)
      }),
      SEEDED,
    )
  })
})

describe('JSON patch', () => {
  test('an add can be tested for and removed, under any key', () => {
    fc.assert(
      fc.property(tree, key, scalar, (target, step, value) => {
        const path = pointer(step)
        const patched = jsonPatch(target, [
          { op: 'add', path, value },
          { op: 'test', path, value },
          { op: 'remove', path },
        ])
        expect(patched).toEqual(Object.fromEntries(Object.entries(target).filter(([other]) => other !== step)))
      }),
      SEEDED,
    )
  })

  test('any operations end in a result or a PatchError, and leave the target alone', () => {
    const path = fc
      .array(fc.oneof(key, fc.constantFrom('0', '-', '-1', '9')), { maxLength: 3 })
      .map((steps) => steps.map(pointer).join(''))
    const operation = fc.record({
      op: fc.constantFrom('add', 'remove', 'replace', 'move', 'copy', 'test'),
      path,
      from: path,
      value: tree,
    })
    fc.assert(
      fc.property(tree, fc.array(operation, { maxLength: 4 }), (target, operations) => {
        const before = clone(target)
        try {
          jsonPatch(target, operations)
        } catch (error) {
          if (!(error instanceof PatchError)) throw error
        }
        expect(target).toEqual(before)
      }),
      SEEDED,
    )
  })
})

describe('strategic merge', () => {
  test('the three-way patch turns an undisturbed object into the submitted one, order included', () => {
    fc.assert(
      fc.property(spec, spec, (before, after) => {
        expect(
          strategicMerge(before, threeWayStrategicPatch(before, after, before, podSpec), podSpec, release),
        ).toEqual(after)
      }),
      SEEDED,
    )
  })

  test('a container that someone else added survives any apply', () => {
    fc.assert(
      fc.property(spec, spec, (before, after) => {
        const live = { ...before, containers: [{ name: 'sidecar' }, ...before.containers] }
        const merged = strategicMerge(live, threeWayStrategicPatch(before, after, live, podSpec), podSpec, release)
        expect(merged.containers).toContainEqual({ name: 'sidecar' })
        expect(merged.containers.filter((item) => item.name !== 'sidecar')).toEqual(after.containers)
      }),
      SEEDED,
    )
  })

  test('an unchanged manifest gives an empty patch', () => {
    fc.assert(
      fc.property(spec, (same) => {
        expect(threeWayStrategicPatch(same, same, same, podSpec)).toEqual({})
      }),
      SEEDED,
    )
  })
})
