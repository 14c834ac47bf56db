import { expect, test } from 'vitest'
import { run } from '../../index.ts'

const service = (name, nodePort) =>
  `---\napiVersion: v1\nkind: Service\nmetadata: {name: ${name}}\nspec: {type: NodePort, ports: [{port: 80, nodePort: ${nodePort}}]}\n`

async function caveatsOfInstall(verb, ...objects) {
  const { outcomes } = await run({ kubernetes: '1.34', steps: [{ verb, submitted: objects.join('') }] })
  return outcomes.flatMap(({ caveats }) => caveats)
}

test.each(['helm', 'helm3'])('an install by %s says when two objects of a kind compete', async (verb) => {
  const byChance = [expect.stringContaining('up to chance')]
  expect(await caveatsOfInstall(verb, service('a', 30001), service('a', 30002))).toEqual(byChance)
  expect(await caveatsOfInstall(verb, service('a', 30001), service('b', 30001))).toEqual(byChance)
  expect(await caveatsOfInstall(verb, service('a', 30001), service('b', 30002))).toEqual([])
})
