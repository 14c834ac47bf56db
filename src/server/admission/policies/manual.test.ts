// The example in docs/policies.md, as the manual gives it.
import { readFileSync } from 'node:fs'
import yaml from 'js-yaml'
import { expect, it } from 'vitest'
import { run } from '../../../index.ts'

const manual = readFileSync(new URL('../../../../docs/policies.md', import.meta.url), 'utf8')
const [cluster, test] = [...manual.matchAll(/^```yaml\n([^`]*)```/gm)].map(([, text]) => text)

it('has the verdicts that it states, and none of them without the policy', async () => {
  const { outcomes } = await run({ ...yaml.load(test), cluster })
  expect(outcomes.map(({ code }) => code)).toEqual([201, 422, 200])
  expect(outcomes[1].status.message).toContain('At most five replicas')
  expect(outcomes.flatMap(({ caveats }) => caveats)).toEqual([])
  expect((await run(yaml.load(test))).outcomes[1].code).toBe(200)
})
