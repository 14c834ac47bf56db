import { expect, test } from 'vitest'
import { Engine } from '../engine/engine.ts'
import { checkAssertions } from './assertions.ts'

async function check(submitted, ...expressions) {
  const [{ writes }] = await new Engine().play({ kubernetes: '1.36', steps: [{ verb: 'create', submitted }] })
  return checkAssertions(expressions, writes.at(-1))
}

const service = (ports) => `{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: ${ports}}}`

test('an assertion sees the stored object, the code and the warnings', async () => {
  const expressions = ['object.spec.ports[0].targetPort == 80', 'code == 201 && warnings == []', 'code == 200']
  expect((await check(service('[{port: 80}]'), ...expressions)).map(({ holds }) => holds)).toEqual([true, true, false])
})

test("after a refusal there is the server's message, and no object", async () => {
  const [refused, reading] = await check(
    service('[]'),
    "message.contains('Required') && object == null",
    'object.spec.a',
  )
  expect(refused.holds).toBe(true)
  expect(reading).toMatchObject({ holds: false, problem: expect.stringContaining('spec') })
  expect(reading.isFaulty).toBeUndefined()
})

test.each(['objekt.spec', 'code +', 'code', 'object.metadata.name'])(
  '%s is faulty, and does not hold',
  async (text) => {
    expect(await check(service('[{port: 80}]'), text)).toMatchObject([{ holds: false, isFaulty: true }])
  },
)
