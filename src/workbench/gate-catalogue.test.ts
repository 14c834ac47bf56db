import { expect, test } from 'vitest'
import { gateNames } from '../releases/gates.ts'
import { servedIn } from '../schema/resources.ts'
import { lifeOf } from './gate-catalogue.ts'
import { GATE_EFFECTS } from './gate-effects.ts'

test('the catalogue has exactly the gates that the engine names', () => {
  const sources = import.meta.glob(
    [
      '../{cel,checks,clients,errors,kinds,ownership,schema,server,values}/**/*.ts',
      '../releases/api-settings.ts',
      '!**/*.test.ts',
      '!**/generated/**',
    ],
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
