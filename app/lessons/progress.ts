// Which tasks the reader has solved. It stays in this browser, and is in no link and no file.
import * as v from 'valibot'
import { create } from 'zustand'

const STORAGE_KEY = 'kube-whatif:solved'
const MOST_TASKS = 500
const LONGEST_ID = 300

/** A task is known by its scenario's title and its goal, which the reader's edits leave alone. */
export const taskId = (title: string | undefined, goal: string): string =>
  `${title ?? ''}\n${goal}`.slice(0, LONGEST_ID)

function stored(): string[] {
  try {
    return v.parse(v.array(v.string()), JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]'))
  } catch {
    return []
  }
}

export const useSolved = create<string[]>(stored)

function keep(ids: string[]): void {
  useSolved.setState(ids, true)
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(ids))
  } catch {
    // Storage is off or full, so the progress lasts as long as the page.
  }
}

addEventListener('storage', ({ key }) => key === STORAGE_KEY && useSolved.setState(stored(), true))

export const markSolved = (title: string | undefined, goal: string): void =>
  keep([...new Set([...useSolved.getState(), taskId(title, goal)])].slice(-MOST_TASKS))

export const forgetProgress = (): void => keep([])

export const useWasSolved = (title: string | undefined, goal: string | undefined): boolean =>
  useSolved((ids) => goal !== undefined && ids.includes(taskId(title, goal)))
