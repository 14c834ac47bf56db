import { expect, test } from 'vitest'
import { gateNames } from '../releases/gates.ts'
import { servedIn } from '../schema/resources.ts'
import { lifeOf, readGateFlag } from './gate-catalogue.ts'
import { GATE_EFFECTS } from './gate-effects.ts'

test('the catalogue has exactly the gates that the engine names', () => {
  const sources = import.meta.glob(
    ['../{cel,checks,clients,errors,kinds,ownership,schema,server,values}/**/*.ts', '!**/*.test.ts', '!**/generated/**'],
    {
      query: '?raw',
      import: 'default',
      eager: true,
    },
  )
  const words = new Set(
    Object.values(sources)
      .join('\n')
      .match(/(?<=')\w+(?=')/g),
  )
  // Some gates have the name of a kind.
  const kinds = new Set([...servedIn(34).map(({ kind }) => kind), 'MutatingAdmissionPolicy', 'ClusterTrustBundle'])
  const named = gateNames().filter((gate) => words.has(gate) && (gate in GATE_EFFECTS || !kinds.has(gate)))
  expect(Object.keys(GATE_EFFECTS).sort()).toEqual(named.sort())
})

test("a gate's life runs from absent to removed", () => {
  const life = lifeOf('MixedProtocolLBService', 24)
  expect(life.map(({ status }) => status)).toEqual(['absent', 'settable', 'settable', 'removed'])
  expect(life.find(({ isCurrent }) => isCurrent)).toMatchObject({ releases: '1.24–1.25', detail: 'beta, on' })
})

test.each([
  'ImageVolume=true,EnvFiles=false',
  'ImageVolume = True, EnvFiles=0,',
  '--feature-gates=ImageVolume=true,EnvFiles=false',
  'kube-apiserver --v=2 --feature-gates "ImageVolume=true, EnvFiles=false" --profiling=false',
  '    - --feature-gates=ImageVolume=true\n    - --feature-gates=EnvFiles=false\n    - --v=2',
])('reads the flag %j', (text) => {
  expect(readGateFlag(text, 34)).toEqual({ gates: { ImageVolume: true, EnvFiles: false } })
})

test.each([
  ['--feature-gates=ImageVolume', 'missing bool value for ImageVolume'],
  ['ImageVolume=yes', 'invalid value of ImageVolume=yes, err: strconv.ParseBool: parsing "yes": invalid syntax'],
  ['constructor=true', 'unrecognized feature gate: constructor'],
])('refuses the flag %j', (text, problem) => {
  expect(readGateFlag(text, 34)).toEqual({ problem })
})
