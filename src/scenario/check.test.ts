import { expect, test } from 'vitest'
import { run } from '../index.ts'
import { checkScenario, unknownKeys } from './check.ts'

const configMap = (name) => `{apiVersion: v1, kind: ConfigMap, metadata: {name: ${name}}}`
const scenarioWith = (step) => ({ kubernetes: '1.34', steps: [{ verb: 'create', submitted: configMap('a'), ...step }] })

test('a number or a nesting that no link could hold is refused by its place', () => {
  expect(() => checkScenario(scenarioWith({ view: { tab: 2n ** 70n } }))).toThrow(
    "The scenario's steps[0].view.tab is too large a number.",
  )
  const view = {}
  view.self = view
  expect(() => checkScenario(scenarioWith({ view }))).toThrow("The scenario's steps[0].view is nested too deeply.")
})

test.each([
  [null, 'A scenario must be a mapping.'],
  [{ steps: [] }, "The scenario's kubernetes is missing."],
  [{ kubernetes: 1.3, steps: [] }, 'kubernetes must be text such as "1.34", in quotes.'],
  [{ kubernetes: '1.34', steps: {} }, 'steps must be a list.'],
  [scenarioWith({ validate: 'no' }), 'steps[0].validate must be one of strict, warn, ignore, not "no".'],
  [scenarioWith({ asGroups: ['a', 1] }), 'steps[0].asGroups[1] must be text.'],
  [scenarioWith({ target: { apiVersion: 'v1' } }), 'steps[0].target.kind is missing.'],
  [scenarioWith({ featureGates: { A: 'on' } }), 'steps[0].featureGates must map each gate to true or false.'],
  [{ ...scenarioWith({}), nodePortRange: '2-1' }, 'nodePortRange must be a range of ports'],
])('a fault of form is named by its place: %#', (scenario, message) => {
  expect(() => checkScenario(scenario)).toThrow(message)
})

test('unknown keys are kept, and named', () => {
  const scenario = checkScenario({ ...scenarioWith({ expected: 'refused', expect: 201 }), gates: {} })
  expect(scenario.steps[0].expected).toBe('refused')
  expect(unknownKeys(scenario)).toEqual(['gates', 'steps[0].expected'])
})

test('changing a scenario while it runs changes neither its result nor a later one', async () => {
  const scenario = scenarioWith({ submitted: configMap('first') })
  const pending = run(scenario)
  scenario.steps[0].submitted = configMap('second')
  expect((await pending).outcomes[0].object.metadata.name).toBe('first')
  const { outcomes } = await run(scenarioWith({ submitted: configMap('first') }))
  expect(outcomes[0].object.metadata.name).toBe('first')
})

test.each(['10.0.0.0/31', 'fd00::/128', '0.0.0.0/0'])(
  'a scenario with the range %s opens, and says why it cannot run',
  async (range) => {
    const scenario = checkScenario({ ...scenarioWith({}), serviceCIDRs: [range] })
    await expect(run(scenario)).rejects.toThrow('must be at least 8 IP addresses')
  },
)
