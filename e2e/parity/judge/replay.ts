// The one runner of the kept cases. A case that differs must be in known-differences.json, and one that is there must differ.
// The same pass audits what the hints and the reasons state.
import path from 'node:path'
import knownDifferences from '../known-differences.json'
import { audit } from '../truth/audit.ts'
import { caseFiles, readCases } from './case-files.ts'
import { verdictOn } from './compare.ts'

const FOLDER = path.join(import.meta.dirname, '../cases')
const SOURCE = path.join(import.meta.dirname, '../../../src')

export const KNOWN: Record<string, Record<string, string>> = knownDifferences

export const FILES: string[] = caseFiles([FOLDER, SOURCE]).map((file) => path.relative(FOLDER, file))

/** These take about half of the time, and have a test file of their own so that two cores share the work. */
export const isAboutExtensions = (file: string): boolean =>
  /^(cel|crds|custom|operators|policies|helm|commands)/.test(file)

export interface Surprises {
  /** The first differences of each case that differs and isn't listed. */
  unlisted: Record<string, string[]>
  /** Listed cases that match now. Take them off the list. */
  matchingNow: string[]
  /** Hints and reasons that the texts and the objects don't bear out. */
  untrue: string[]
}

export async function surprisesIn(file: string): Promise<Surprises> {
  const listed = new Set(Object.keys(KNOWN[file] ?? {}))
  const matchingNow = new Set(listed)
  const unlisted: Surprises['unlisted'] = {}
  const untrue: string[] = []
  for (const recorded of readCases(path.join(FOLDER, file))) {
    const { outcomes, faults } = await audit(recorded.scenario)
    untrue.push(...faults.map((fault) => `${recorded.id}, ${fault}`))
    const { differences } = verdictOn(recorded, outcomes)
    if (differences.length === 0) continue
    matchingNow.delete(recorded.id)
    if (!listed.has(recorded.id)) unlisted[recorded.id] = differences.slice(0, 3)
  }
  return { unlisted, matchingNow: [...matchingNow], untrue }
}
