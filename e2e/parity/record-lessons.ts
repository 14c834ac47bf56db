// Brings the lessons' recording up to date, on real servers. See docs/teaching.md.
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { canBeRecorded, readClaims } from '../../app/lessons/claims.ts'
import { readCases, writeCases, type RecordedCase } from './judge/case-files.ts'
import { checkPlayable } from './player/guard.ts'
import { Player } from './player/player.ts'
import { recordTwice } from './recorder/record.ts'

const FILE = path.join(import.meta.dirname, 'cases/lessons.jsonl.gz')

const before = readCases(FILE)
const after: RecordedCase[] = []
for (const { id, scenario } of readClaims().filter(canBeRecorded)) {
  const kept = before.find((one) => one.id === id && isDeepStrictEqual(one.scenario, scenario))
  if (!kept) console.log(`Recording ${id}`)
  checkPlayable(scenario)
  after.push(kept ?? (await Player.on(scenario, { paced: true }, (player) => recordTwice(player, { id, scenario }))))
}
writeCases(FILE, after)
