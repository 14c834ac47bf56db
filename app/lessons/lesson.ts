// A lesson is a scenario file with a summary, at SECTION/NN-NAME.yaml. The number gives its place in the list.
import type { Scenario } from '../../src/workbench/light.ts'

export interface Lesson extends Scenario {
  title: string
  summary: string
}

/** What the list shows and searches. */
export interface Entry extends Pick<Lesson, 'title' | 'summary'> {
  stepCount: number
  /** Of its tasks, if it is an exercise. */
  goals: string[]
  /** Each word of its verbs, notes and manifests, once. */
  words: string
}

export const SECTIONS = {
  stories: 'Five stories',
  surprises: 'Common surprises',
  policies: 'Admission policies',
  course: 'A course: from create to field ownership',
  exercises: 'Exercises that check themselves',
}

export const nameOf = (file: string): string => file.replace(/^.*\/\d+-|\.yaml$/g, '')

export const wordsOf = (text: string): string[] => [...new Set(text.toLowerCase().match(/[\p{L}\d]+(?:\.\d+)*/gu))]
