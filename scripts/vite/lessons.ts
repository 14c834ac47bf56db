// A part of the build: a lesson's file becomes a module, so that the page needs no YAML reader to open it.
import type { Plugin } from 'vite'
import { readLesson } from '../../app/lessons/files.ts'
import { wordsOf, type Entry, type Lesson } from '../../app/lessons/lesson.ts'

function entryOf({ title, summary, steps }: Lesson): Entry {
  const texts = steps.flatMap(({ verb, expect, note, submitted, task }) => [verb, expect, note, submitted, task?.goal])
  const goals = steps.flatMap(({ task }) => task?.goal ?? [])
  return { title, summary, stepCount: steps.length, goals, words: wordsOf(texts.join(' ')).join(' ') }
}

export const lessonFiles = (): Plugin => ({
  name: 'lesson-files',
  enforce: 'pre',
  load: {
    filter: { id: /\.yaml\?lesson(-entry)?$/ },
    handler(id) {
      const file = id.slice(0, id.lastIndexOf('?'))
      this.addWatchFile(file)
      const lesson = readLesson(file)
      return {
        code: `export default ${JSON.stringify(id.endsWith('-entry') ? entryOf(lesson) : lesson)}`,
        moduleType: 'js',
      }
    },
  },
})
