// Brings the lessons' recording up to date, on real servers. See docs/teaching.md.
import path from 'node:path'
import { isDeepStrictEqual, parseArgs } from 'node:util'
import { canBeRecorded, readClaims, type Claim } from '../../app/lessons/claims.ts'
import { readCases, writeCases } from './judge/case-files.ts'
import { checkPlayable } from './player/guard.ts'
import { Player } from './player/player.ts'
import { record, recordTwice } from './recorder/record.ts'

const FILE = path.join(import.meta.dirname, 'cases/lessons.jsonl.gz')

const { values } = parseArgs({ options: { all: { type: 'boolean' } } })
const claims = readClaims().filter(canBeRecorded)
const recordings = new Map(readCases(FILE).map((recording) => [recording.id, recording]))

const isDue = ({ id, scenario }: Claim): boolean =>
  values.all === true || !isDeepStrictEqual(recordings.get(id)?.scenario, scenario)

/** A server stops watching a policy's params for good once that policy is gone, so it can play such a lesson once. */
const needsOwnServer = ({ scenario }: Claim): boolean => JSON.stringify(scenario).includes('paramKind')

function byServer(due: Claim[]): Claim[][] {
  const groups = new Map<string, Claim[]>()
  for (const claim of due) {
    const { kubernetes, featureGates, runtimeConfig, serviceCIDRs, nodePortRange } = claim.scenario
    const settings = JSON.stringify([kubernetes, featureGates, runtimeConfig, serviceCIDRs, nodePortRange])
    const key = needsOwnServer(claim) ? claim.id : settings
    groups.set(key, [...(groups.get(key) ?? []), claim])
  }
  return [...groups.values()]
}

/** In the order of the list, and without the recordings of lessons that are gone. */
const save = (): void =>
  writeCases(
    FILE,
    claims.flatMap(({ id }) => recordings.get(id) ?? []),
  )

async function recordOn(player: Player, claim: Claim): Promise<void> {
  const { id, scenario } = claim
  try {
    recordings.set(id, await (needsOwnServer(claim) ? record : recordTwice)(player, { id, scenario }))
    save()
    console.log(`Recorded ${id} on ${scenario.kubernetes}`)
  } catch (error) {
    console.error(`Left as it was: ${id}: ${String(error)}`)
    process.exitCode = 1
  }
}

// Each server leaves a listener behind, which stops it if the process ends early.
process.setMaxListeners(0)
for (const { scenario } of claims) checkPlayable(scenario)
for (const group of byServer(claims.filter(isDue))) {
  const [first] = group
  if (!first) continue
  await Player.on(first.scenario, { paced: true }, async (player) => {
    for (const claim of group) await recordOn(player, claim)
  })
}
save()
