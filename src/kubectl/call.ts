// What each verb is given, and what it reports.
import type { JsonObject } from '../field/json.ts'
import type { Step } from '../scenario/scenario.ts'
import type { Cluster } from '../server/cluster.ts'
import { handle } from '../server/handle.ts'
import type { Address, Request, Response } from '../server/request.ts'
import type { Problem } from '../yaml/documents.ts'

export interface Call {
  cluster: Cluster
  step: Step
  address: Address
}

export interface Sent {
  request: Request
  response: Response
}

/** What client-side apply computes its patch from. */
export interface ThreeWay {
  /** Absent where the live object lacks the annotation. */
  lastApplied?: JsonObject
  submitted: JsonObject
  live: JsonObject
  patch: JsonObject
}

/** What became of one object. */
export interface Attempt {
  code: number
  /** Every write, in order. Most verbs make one. */
  sent: Sent[]
  /** kubectl's own lines; the server's warnings go between `notices` and `message`. */
  notices?: string[]
  message: string
  problem?: Problem
  threeWay?: ThreeWay
  /** A refusal that met kubectl's read, before any write. */
  refusedRead?: Response['refusal']
}

export async function send({ cluster, step, address }: Call, request: Omit<Request, keyof Address>): Promise<Sent> {
  const whole = { ...address, subresource: step.subresource || undefined, ...request }
  return { request: whole, response: await handle(cluster, whole) }
}

/** Servers before 1.25 can't validate fields, and kubectl's own check is left off for them. */
export const validationOf = ({ cluster, step }: Call): Request['validation'] =>
  cluster.release.since(25) ? (step.validate ?? 'strict') : undefined

export const gaveUp = (problem: Problem): Attempt => ({
  code: 0,
  sent: [],
  message: `error: ${problem.message}`,
  problem,
})
