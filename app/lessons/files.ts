// The lessons on disk, for the build and the tests.
import { readdirSync, readFileSync } from 'node:fs'
import yaml from 'js-yaml'
import { nameOf, SECTIONS, type Lesson } from './lesson.ts'

export function readLesson(file: string): Lesson {
  const lesson = yaml.load(readFileSync(file, 'utf8')) as Partial<Lesson>
  if (!lesson.title || !lesson.summary || !lesson.steps) throw new Error(`${file} needs a title, a summary and steps.`)
  return lesson as Lesson
}

/** Each with its name, in the order of the list. */
export const readLessons = (): [string, Lesson][] =>
  Object.keys(SECTIONS).flatMap((section) =>
    readdirSync(`app/lessons/${section}`)
      .sort()
      .map((file) => `app/lessons/${section}/${file}`)
      .map((file): [string, Lesson] => [nameOf(file), readLesson(file)]),
  )
