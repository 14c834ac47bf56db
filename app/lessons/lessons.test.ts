// e2e/parity/recorded.test.ts holds the engine's whole answer against the same recording.
import { describe, expect, test } from 'vitest'
import { readCases } from '../../e2e/parity/judge/case-files.ts'
import { reconcile, run } from '../../src/index.ts'
import { canBeRecorded, readClaims } from './claims.ts'
import { readLessons } from './files.ts'

const lessons = readLessons()
const claims = readClaims()
const recordings = readCases('e2e/parity/cases/lessons.jsonl.gz')

/**
 * A step's code is that of its first refusal, or else the one that its outcomes share, as for `kube-whatif run`. Where
 * they differ, it is only `accepted`. `steps` gives each outcome's step.
 */
function codesAt(outcomes, steps, stated) {
  const codeAt = (step) => {
    const codes = outcomes.filter((_, at) => steps[at] === Number(step)).map(({ code }) => code)
    const refusal = codes.find((code) => code === 0 || code >= 300)
    return refusal ?? (new Set(codes).size > 1 ? 'accepted' : codes[0])
  }
  return Object.fromEntries(Object.keys(stated).map((step) => [step, codeAt(step)]))
}

const stepsOf = (outcomes) => outcomes.map(({ step }) => step)

test.each(claims)('the engine gives $id the verdicts that it states', async (claim) => {
  const { outcomes } = await run(claim.scenario)
  expect(codesAt(outcomes, stepsOf(outcomes), claim.codes)).toEqual(claim.codes)
  expect(canBeRecorded(claim) ? outcomes.flatMap(({ caveats }) => caveats) : []).toEqual([])
})

test.each(claims.filter(canBeRecorded))('the real server gave $id the verdicts that it states', async (claim) => {
  const recording = recordings.find(({ id }) => id === claim.id)
  expect(recording?.scenario, 'record the lessons again: see docs/teaching.md').toEqual(claim.scenario)
  const steps = stepsOf((await run(claim.scenario)).outcomes)
  expect(recording.expected).toHaveLength(steps.length)
  expect(codesAt(recording.expected, steps, claim.codes)).toEqual(claim.codes)
})

test('no recording outlives its lesson', () => {
  expect(claims.map(({ id }) => id)).toEqual(expect.arrayContaining(recordings.map(({ id }) => id)))
})

const loops = lessons.flatMap(([name, lesson]) =>
  lesson.steps.flatMap(({ loop }, step) => (loop ? [{ id: `${name}/${step + 1}`, lesson, step }] : [])),
)

test.each(loops)('the loop of $id ends as it states', async ({ lesson: { kubernetes, steps }, step }) => {
  const { loop, submitted } = steps[step]
  const { verdict } = await reconcile({ ...loop, kubernetes, steps: steps.slice(0, step), desired: submitted })
  expect(verdict).toBe(loop.expect)
})

test('names are unique', () => {
  expect(new Set(lessons.map(([name]) => name)).size).toBe(lessons.length)
})

describe.each(lessons)('%s', (_, { steps, view }) => {
  test('has a note on each step, whose links lead to lessons', () => {
    expect(steps.filter(({ note }) => !note)).toEqual([])
    const linked = steps.flatMap(({ note }) => [...note.matchAll(/\(#lesson\/([^/)]*)/g)].map(([, name]) => name))
    expect(lessons.map(([name]) => name)).toEqual(expect.arrayContaining(linked))
  })

  test('opens with the view of the step that it opens on', () => {
    expect(view).toMatchObject({ step: expect.any(Number), ...steps[view.step].view })
  })
})
