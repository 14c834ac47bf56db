import { expect, test } from 'vitest'
import { Engine } from '../../../src/engine/engine.ts'
import { commandOf } from '../../../src/workbench/command.ts'
import { COPIED_CASES } from './cases.ts'

const engine = new Engine()

async function lastCommand(steps, kubernetes = '1.34') {
  const played = await engine.play({ kubernetes, steps })
  return commandOf(steps.at(-1), played.at(-1).writes.at(-1))
}

test.each(COPIED_CASES)('the command for $about', async ({ steps, command }) => {
  expect(await lastCommand(steps)).toBe(command)
})

test("before 1.25 the command turns kubectl's own validation off, as the engine does", async () => {
  const [{ submitted }] = COPIED_CASES[0].steps
  expect(await lastCommand([{ verb: 'apply', submitted }], '1.24')).toBe(
    'kubectl apply --validate=ignore -f submitted.yaml',
  )
})
