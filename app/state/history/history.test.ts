import fc from 'fast-check'
import { beforeEach, expect, test } from 'vitest'
import { useNotice } from '../notices.ts'
import {
  continueFromResult,
  editExisting,
  editScenario,
  editSubmitted,
  editView,
  pickStep,
  removeStep,
} from '../scenario/edits.ts'
import { openScenario, useStore } from '../scenario/store.ts'
import { followEdits, openAsEdit, redo, undo, useHistory } from './history.ts'
import { textChange } from './text-change.ts'

const step = (submitted, rest = {}) => ({ verb: 'apply', submitted, ...rest })
const START = { kubernetes: '1.34', steps: [step('a'), step('b'), step('c'), step('d')] }
const scenario = () => useStore.getState().scenario
const texts = () => scenario().steps.map(({ submitted }) => submitted)
const notice = () => useNotice.getState()

/** Each is a click or a keystroke of its own. */
async function act(...actions) {
  for (const action of actions) await Promise.resolve(action())
}

followEdits()
beforeEach(() => openScenario(START))

test('two removed steps both come back, and the notice offers each in turn', async () => {
  await act(
    () => removeStep(1),
    () => removeStep(2),
  )
  expect(texts()).toEqual(['a', 'c'])
  notice().action.run()
  expect(notice().message).toBe('Step 2 was removed.')
  notice().action.run()
  expect(scenario()).toEqual(START)
  expect(notice()).toBeUndefined()
})

test('a step past the most that a scenario may hold is turned down', async () => {
  openScenario({ ...START, steps: Array.from({ length: 1000 }, () => step('a')) })
  await act(continueFromResult)
  expect(texts()).toHaveLength(1000)
  expect(notice().message).toContain('1,000 steps')
})

test('a run of keystrokes is one edit, and a paste is another', async () => {
  await act(...['d1', 'd12', 'd123', 'pasted', 'pasted!'].map((submitted) => () => editSubmitted({ submitted })))
  const seen = [1, 2, 3].map(() => (undo(), texts()[3]))
  expect(seen).toEqual(['pasted', 'd123', 'd'])
})

test('moving about is no edit, and Undo returns to the step that was edited', async () => {
  openScenario({ ...START, steps: START.steps.with(1, step('b', { loop: { compare: 'none' } })) })
  await act(
    () => editSubmitted({ verb: 'create' }),
    () => pickStep(1),
    () => editView({ tab: 'trace' }),
  )
  expect(useHistory.getState().past).toHaveLength(1)
  undo()
  expect(scenario().view).toEqual({ tab: 'trace' })
  expect(scenario().steps[3].verb).toBe('apply')
})

test('emptying Existing says that the note goes too', async () => {
  const story = { kubernetes: '1.34', steps: [step('a', { note: 'Look', separately: true }), step('b')] }
  openScenario(story)
  await act(() => editExisting({ submitted: '' }))
  expect(notice().message).toContain('with its note')
  undo()
  expect(scenario()).toEqual(story)
})

test('a new scenario can be undone', async () => {
  await act(() => openAsEdit({ kubernetes: '1.30', steps: [] }))
  undo()
  expect(scenario()).toEqual(START)
})

test('any edits are undone one by one, and redone', async () => {
  const edits = [
    (n) => editSubmitted({ submitted: `${texts().at(-1)}\nline ${n}` }),
    (n) => editExisting({ submitted: `${texts()[0]}\nline ${n}` }),
    (n) => editScenario({ cluster: `${scenario().cluster}\nline ${n}` }),
    () => editScenario({ featureGates: { A: !scenario().featureGates?.A } }),
    (n) => {
      editScenario({ title: `${scenario().title} and ${n}` })
      editSubmitted({ force: true })
    },
  ]
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...edits)), async (chosen) => {
      openScenario(START)
      const states = [scenario()]
      for (const [n, edit] of chosen.entries()) await act(() => (edit(n), states.push(scenario())))
      for (const state of states.toReversed().slice(1)) expect((undo(), scenario())).toEqual(state)
      for (const state of states.slice(1)) expect((redo(), scenario())).toEqual(state)
    }),
    { seed: 3, numRuns: 40 },
  )
})

test('a text change gives the new text, and cuts no character in two', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\r\n', '\n', '😀', '😁', '🈀') })
  fc.assert(
    fc.property(text, text, (before, after) => {
      const { start, end, inserted } = textChange(before, after)
      const parts = [before.slice(0, start), inserted, before.slice(end)]
      expect(parts.join('')).toBe(after)
      expect(parts.every((part) => part.isWellFormed() && !part.endsWith('\r'))).toBe(true)
    }),
    { seed: 3, numRuns: 300 },
  )
})

test('a change in a long text is found to the character', () => {
  const text = 'abcdefg'.repeat(300)
  for (const start of [0, 511, 512, 513, 1587, 1588, 2099])
    expect(textChange(text, `${text.slice(0, start)}XY${text.slice(start + 1)}`)).toEqual({
      start,
      end: start + 1,
      inserted: 'XY',
    })
})
