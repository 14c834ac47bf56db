// What recorded cases can't show: caveats, the trace, and our own limits.
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { run } from '../../../index.ts'
import { configMap, deployment, documents, mutating, mutation, ruleFor, validating } from './examples.ts'

async function createUnder(policies: object[], object = configMap()) {
  const steps = [documents(policies), JSON.stringify(object)].map((submitted) => ({
    verb: 'create' as const,
    submitted,
  }))
  const { outcomes } = await run({ kubernetes: '1.36', steps })
  expect(outcomes.slice(0, -1).map(({ code }) => code)).toEqual(policies.map(() => 201))
  return outcomes.at(-1)
}

const setData = (key: string, value: string) => `Object{data: {'${key}': ${value}}}`

describe('caveats', () => {
  it('are absent where a policy simply ran', async () => {
    expect(await createUnder([...validating('a', 'true'), ...validating('b', 'false')])).toMatchObject({
      code: 422,
      caveats: [],
    })
  })

  it('name the authorizer only if it was asked', async () => {
    const asks = "authorizer.path('/').check('get').allowed()"
    expect((await createUnder(validating('a', asks))).caveats).toEqual([
      expect.stringContaining('everybody is authorised'),
    ])
    expect((await createUnder(validating('a', `true || ${asks}`))).caveats).toEqual([])
  })

  it('say that either of two denials may be reported', async () => {
    const { caveats } = await createUnder([...validating('a', 'false'), ...validating('b', 'false')])
    expect(caveats).toEqual([expect.stringContaining('The policies a, b all deny')])
  })

  it('say when the order of mutations matters, and only then', async () => {
    const first = mutating('a', setData('x', "'1'"))
    expect((await createUnder([...first, ...mutating('b', setData('y', "'2'"))])).caveats).toEqual([])
    expect(await createUnder([...first, ...mutating('b', setData('x', "'2'"))])).toMatchObject({
      object: { data: { x: '2' } },
      caveats: [expect.stringContaining('no fixed order')],
    })
  })

  it('say so where only an order between that of names and its reverse differs', async () => {
    const setting = (...values: string[]) =>
      values.flatMap((value, at) => mutating(`p${at}`, setData('x', `'${value}'`)))
    expect((await createUnder(setting('1', '2', '1'))).caveats).toEqual([expect.stringContaining('order gives')])
    expect((await createUnder(setting('1', '1', '2', '1', '1'))).caveats).toEqual([expect.stringContaining('may give')])
    expect((await createUnder(setting('1', '1', '1', '1', '1'))).caveats).toEqual([])
  })

  it('try every order where a policy reads what others change', async () => {
    const adding = (...keys: string[]) => keys.flatMap((key) => mutating(key, setData(key, "'1'")))
    const reader = (expression: string) =>
      mutating('z', setData('z', "'1'"), { matchConditions: [{ name: 'when', expression }] })
    const between = reader('has(object.data.p) && !has(object.data.q) && has(object.data.r)')
    expect((await createUnder([...adding('p', 'q', 'r'), ...between])).caveats).toHaveLength(1)
    expect((await createUnder([...adding('p', 'q', 'r'), ...reader('size(object.data) > 0')])).caveats).toEqual([])
    expect(
      (await createUnder([...adding('p', 'q', 'r', 's', 't', 'u'), ...reader("object.data.a == 'b'")])).caveats,
    ).toEqual([])
  })

  it('say that a syntax error may not be the only one', async () => {
    const steps = [{ verb: 'create' as const, submitted: documents(validating('a', '(1 +')) }]
    const { outcomes } = await run({ kubernetes: '1.36', steps })
    expect(outcomes[0]).toMatchObject({ code: 422, caveats: [expect.stringContaining('first syntax error')] })
  })

  it('own up to the patch that makes the server panic', async () => {
    const patch =
      "[JSONPatch{op: 'add', path: '/metadata/ownerReferences', value: [Object.metadata.ownerReferences{}]}]"
    expect(await createUnder(mutating('a', patch))).toMatchObject({
      code: 500,
      caveats: [expect.stringContaining('drops the connection')],
    })
  })
})

it("traces a mutation to its policy, and the new container's defaults to the kind", async () => {
  const sidecar =
    "[JSONPatch{op: 'add', path: '/spec/template/spec/containers/-', value: {'name': 'proxy', 'image': 'proxy:1'}}]"
  const { trace } = await createUnder(mutating('inject', sidecar, ruleFor('deployments')), deployment())
  const reasonAt = (path: string) => trace.find((entry) => entry.path.join('.') === path).reason
  expect(reasonAt('spec.template.spec.containers.1')).toBe('Changed by the MutatingAdmissionPolicy inject.')
  expect(reasonAt('spec.template.spec.containers.1.imagePullPolicy')).toContain('The default for an image')
})

describe('a runaway', () => {
  it('expression ends at the cost limit', async () => {
    const digits = '[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]'
    const expression = Array.from('abcdefg').reduce((inner, name) => `${digits}.all(${name}, ${inner})`, 'true')
    expect((await createUnder(validating('a', expression))).status.message).toContain('actual cost limit exceeded')
  })

  it('value that doubles at no cost is left out, with a caveat', async () => {
    const variables = Array.from({ length: 40 }, (_, index) => ({
      name: `v${index}`,
      expression: index === 0 ? "'x'" : `dyn([variables.v${index - 1}, variables.v${index - 1}])`,
    }))
    const patch = "[JSONPatch{op: 'add', path: '/data/big', value: variables.v39}]"
    expect(await createUnder(mutating('a', patch, { variables }))).toMatchObject({
      code: 201,
      caveats: [expect.stringContaining('was left out')],
    })
  })

  it('series of mutations that each double the object ends too', async () => {
    const mutations = Array.from({ length: 60 }, () => mutation(setData('a', 'string(object.data.a + object.data.a)')))
    const { code, caveats } = await createUnder(mutating('a', 'Object{}', { mutations }))
    expect(code).toBeGreaterThanOrEqual(400)
    expect(caveats.length).toBeLessThan(3)
  })

  it('variable that reads itself is left out, with a caveat', async () => {
    const variables = ['1', 'variables.a + 1'].map((expression) => ({ name: 'a', expression }))
    const { caveats } = await createUnder(validating('a', 'variables.a > 0', { variables }))
    expect(caveats).toEqual([expect.stringContaining('too deeply')])
  })
})

it('answers any JSON patch with an object or a refusal', async () => {
  const pointer = fc
    .array(fc.constantFrom('data', 'a', 'metadata', 'managedFields', 'name', 'kind', '0', '-', ''), { maxLength: 3 })
    .map((steps) => steps.map((step) => `/${step}`).join(''))
  const value = fc.constantFrom("'x'", '1', 'null', '[1]', "{'a': 'b'}", 'object', 'Object.data{a: null}')
  const operation = fc
    .record({
      op: fc.constantFrom('add', 'remove', 'replace', 'move', 'copy', 'test'),
      path: pointer,
      from: pointer,
      value,
    })
    .map(({ op, path, from, value }) => `JSONPatch{op: '${op}', path: '${path}', from: '${from}', value: ${value}}`)
  await fc.assert(
    fc.asyncProperty(fc.array(operation, { minLength: 1, maxLength: 2 }), async (operations) => {
      const { code, object, status } = await createUnder(mutating('a', `[${operations.join(', ')}]`))
      expect(code === 201 ? object.kind : status.kind).toBe(code === 201 ? 'ConfigMap' : 'Status')
    }),
    { seed: 15, numRuns: 150 },
  )
})
