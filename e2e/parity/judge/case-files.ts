// Case files: JSON Lines, plain or gzipped, for the bulk, and `*cases.yaml` for those that stand beside the code.
import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import type { Json, JsonObject } from '../../../src/values/json.ts'
import type { Scenario } from '../../../src/index.ts'
import { parseReadableCases, printReadableCases } from './readable-cases.ts'

export interface Case {
  id: string
  about?: string
  scenario: Scenario
}

export interface RecordedCase extends Case {
  /** What the real server answered at each step, as `expectation` keeps it. */
  expected: (JsonObject & { code: number })[]
  /** For each step that the server refused: the name, group and kind in its details, and its message around the causes. */
  refusals?: Json[]
  /** What kubectl printed at each step; empty where the request was sent without it. */
  terminal: string[]
}

/** The files that are named, and those in the folders that are named. */
export function caseFiles(places: string[]): string[] {
  return places.flatMap((place) => {
    if (!fs.statSync(place).isDirectory()) return [place]
    const names = fs.readdirSync(place, { recursive: true, encoding: 'utf8' })
    return names
      .filter((name) => /\.jsonl(\.gz)?$|cases\.yaml$/.test(name))
      .sort()
      .map((name) => path.join(place, name))
  })
}

export function readCases<T extends Case = RecordedCase>(file: string): T[] {
  const bytes = fs.readFileSync(file)
  if (file.endsWith('.yaml')) return parseReadableCases(bytes.toString()) as Case[] as T[]
  const lines = (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().split('\n')
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line) as T)
}

function encoded(file: string, cases: Case[]): string | Buffer {
  if (file.endsWith('.yaml')) return printReadableCases(cases)
  const text = cases.map((item) => `${JSON.stringify(item)}\n`).join('')
  return file.endsWith('.gz') ? gzipSync(text, { level: 9 }) : text
}

export const writeCases = (file: string, cases: Case[]): void => fs.writeFileSync(file, encoded(file, cases))

/** Gzipped parts, one after another, read as one file. */
export const appendCases = (file: string, cases: Case[]): void => fs.appendFileSync(file, encoded(file, cases))
