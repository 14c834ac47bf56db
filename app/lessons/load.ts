import type { Scenario } from '../../src/workbench/light.ts'
import { withStepView } from '../state/scenario/edits.ts'
import { nameOf, type Lesson } from './lesson.ts'

const FILES = import.meta.glob<Lesson>('./*/*.yaml', { query: '?lesson', import: 'default' })

/** Takes `#lesson/NAME`, or `#lesson/NAME/3` for its third step. */
export async function lessonAt(fragment: string): Promise<Scenario> {
  const [, name = '', number] = fragment.split('/')
  const [, load] = Object.entries(FILES).find(([file]) => nameOf(file) === name) ?? []
  if (!load) throw new Error(`There is no lesson called "${name.slice(0, 60)}".`)
  const lesson = await load().catch(() => {
    throw new Error("The lesson couldn't be loaded. Check the connection, and reload the page.")
  })
  if (!number) return lesson
  const step = Number(number) - 1
  if (!lesson.steps[step]) throw new Error(`The lesson "${name}" has steps 1 to ${lesson.steps.length}.`)
  return withStepView({ ...lesson, view: { ...lesson.view, step } }, step)
}
