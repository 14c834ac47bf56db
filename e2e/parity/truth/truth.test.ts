// The audit of what hints and reasons state, on cases that are drawn here. The recorded ones get it as they are replayed.
import { describe, expect, test } from 'vitest'
import { DEFAULT_RELEASE } from '../../../src/releases/offered.ts'
import { minorOf } from '../../../src/releases/versions.ts'
import { KINDS } from '../generator/catalogue.ts'
import { families } from '../generator/custom/index.ts'
import { FLOWS } from '../generator/flows.ts'
import { generate } from '../generator/generate.ts'
import { audit } from './audit.ts'
import { ownCatalogue } from './own-catalogue.ts'

const SEED = Number(process.env.TRUTH_SEED ?? 1)

async function auditAll(cases) {
  const faults = []
  let hints = 0
  for (const { id, scenario } of cases) {
    const found = await audit(scenario)
    faults.push(...found.faults.map((fault) => `${id}, ${fault}`))
    hints += found.outcomes.flatMap((outcome) => outcome.hints).length
  }
  return { faults, hints }
}

test('whatever is said about generated cases of the built-in kinds is true', async () => {
  const order = { seed: SEED, kinds: KINDS, flows: Object.keys(FLOWS), settings: { kubernetes: DEFAULT_RELEASE } }
  const source = generate(await ownCatalogue(DEFAULT_RELEASE), order)
  const { faults, hints } = await auditAll(Array.from({ length: 500 }, () => source.next().value))
  expect(faults).toEqual([])
  expect(hints).toBeGreaterThan(150)
})

test('whatever is said about generated custom resources, policies and quotas is true', async () => {
  const source = families(['objects', 'definitions', 'formats', 'policies', 'quotas'], SEED, minorOf(DEFAULT_RELEASE))
  const cases = Array.from({ length: 5 }, () => source.next().value).flatMap(({ id, shared, stories }) =>
    stories.map(({ steps }, at) => ({
      id: `${id}-${at}`,
      scenario: { kubernetes: DEFAULT_RELEASE, steps: [...shared, ...steps] },
    })),
  )
  const { faults, hints } = await auditAll(cases)
  expect(faults).toEqual([])
  expect(hints).toBeGreaterThan(20)
})

describe('the audit', () => {
  const configMap = (data) => `{apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: ${data}}`
  const steps = [
    { verb: 'create', submitted: configMap('{a: one, b: two}') },
    { verb: 'apply', submitted: configMap('{a: three}') },
  ]

  test.each([
    [{ message: '`data.a`, `three`, came from the existing object.' }],
    [{ message: 'You took `data.c` out, and it is still `two`.' }],
    [{ message: 'This removed `data.b` (`two`).' }],
    [{ message: '`helm` owns `data.b`.' }],
    [{ message: '`kubectl apply` removes only what the last apply had set.' }],
    [{ message: '`kubectl replace` accepts the same text.' }],
    [{ message: 'Try this.', action: { label: 'Create it', step: { verb: 'create' } } }],
    [{ message: 'See there.', cause: { step: 0, line: 9 } }],
  ])('finds fault with %j', async (hint) => {
    const { faults } = await audit({ kubernetes: '1.36', steps }, (_, __, write) => (write.step === 1 ? [hint] : []))
    expect(faults).not.toEqual([])
  })

  test('tells the items of a list apart', async () => {
    const service = (ports) => `{apiVersion: v1, kind: Service, metadata: {name: x}, spec: {ports: [${ports}]}}`
    const patch = { verb: 'strategic-patch', submitted: 'spec: {ports: [{port: 2, targetPort: 9}]}' }
    const scenario = {
      kubernetes: '1.36',
      steps: [{ verb: 'create', submitted: service('{name: a, port: 1}, {name: b, port: 2}') }, patch],
    }
    const faultsOf = async (index) => {
      const message = `\`ports[${index}].name\`, \`a\`, came from the existing object.`
      return (await audit(scenario, (_, __, write) => (write.step === 1 ? [{ message }] : []))).faults
    }
    expect(await faultsOf(0)).toEqual([])
    expect(await faultsOf(1)).toHaveLength(1)
  })
})
