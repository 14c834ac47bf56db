// What the lessons claim, as plain scenarios that the engine and a real server can both play.
import { varied } from '../../src/workbench/gate-settings.ts'
import { offeredRelease, type Scenario, type Variation } from '../../src/workbench/light.ts'
import { variantOf } from '../../src/workbench/variation.ts'
import { readLessons } from './files.ts'
import type { Lesson } from './lesson.ts'

export interface Claim {
  id: string
  /** Without notes and views, so that rewording a lesson needs no new recording. */
  scenario: Scenario
  /** The HTTP code or the verdict that the lesson states, by the step's index. */
  codes: Record<number, unknown>
}

const TEACHING_KEYS = ['title', 'summary', 'note', 'expect', 'assert', 'task', 'view', 'loop']

/** An exercise with each task's solution in place, as `kube-whatif run` plays it. */
export const solved = (lesson: Lesson): Lesson => ({
  ...lesson,
  steps: lesson.steps.map((step) => ({ ...step, ...step.task?.solution })),
})

const played = (scenario: Scenario): Scenario =>
  JSON.parse(JSON.stringify(scenario, (key, value) => (TEACHING_KEYS.includes(key) ? undefined : value))) as Scenario

/** The lesson as it stands, and each side of each comparison up to its step. */
function claimsOf(name: string, lesson: Lesson): Claim[] {
  const sides = lesson.steps.flatMap(({ view }, step) =>
    ((view?.compare ?? []) as (Variation & { expect?: number })[]).map(({ expect, ...variation }, side) => ({
      id: `${name}/step-${step + 1}-${side === 0 ? 'left' : 'right'}`,
      scenario: played(varied({ ...lesson, steps: lesson.steps.slice(0, step + 1) }, step, variantOf(variation))),
      codes: { [step]: expect },
    })),
  )
  const codes = Object.fromEntries(lesson.steps.map(({ expect }, step) => [step, expect]))
  return [{ id: name, scenario: played(lesson), codes }, ...sides]
}

export const readClaims = (): Claim[] => readLessons().flatMap(([name, lesson]) => claimsOf(name, solved(lesson)))

/** There is no server of a stand-in release to ask. */
export const canBeRecorded = ({ scenario }: Claim): boolean =>
  offeredRelease(scenario.kubernetes).compared !== undefined
