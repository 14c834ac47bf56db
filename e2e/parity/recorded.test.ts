// Plays every recorded case. One that differs must be listed in known-differences.json, and one that is listed must differ.
import path from 'node:path'
import { expect, test } from 'vitest'
import { caseFiles, readCases } from './judge/case-files.ts'
import { judge } from './judge/compare.ts'
import knownDifferences from './known-differences.json'

const FOLDER = path.join(import.meta.dirname, 'cases')
const SOURCE = path.join(import.meta.dirname, '../../src')
const files = caseFiles([FOLDER, SOURCE]).map((file) => path.relative(FOLDER, file))
const known: Record<string, Record<string, string>> = knownDifferences

test.each(files)('%s is answered as the real server answered', async (file) => {
  const listed = known[file] ?? {}
  const unexpected = {}
  const differing = []
  for (const recorded of readCases(path.join(FOLDER, file))) {
    const { differences } = await judge(recorded)
    if (differences.length > 0) differing.push(recorded.id)
    if (differences.length > 0 && !listed[recorded.id]) unexpected[recorded.id] = differences.slice(0, 3)
  }
  expect(unexpected).toEqual({})
  expect(
    Object.keys(listed).filter((id) => !differing.includes(id)),
    'these match now: take them off the list',
  ).toEqual([])
})

test('the known differences name only files that exist', () => {
  expect(files).toEqual(expect.arrayContaining(Object.keys(known)))
})
