import type { Refusal } from '../errors/refusal.ts'
import type { Resource } from '../kinds/kind.ts'
import type { Release } from '../releases/release.ts'
import type { Response } from './request.ts'

/** The answer to a request that didn't go through the write pipeline. */
export const answer = (parts: Partial<Response>): Response => ({
  code: 200,
  stored: false,
  warnings: [],
  caveats: [],
  trace: [],
  ...parts,
})

export const refused = (refusal: Refusal, warnings: string[] = []): Response =>
  answer({ code: refusal.status.code, refusal, warnings })

export const deprecationWarnings = ({ deprecation }: Resource, release: Release): string[] =>
  deprecation && release.enabled('WarningHeaders') ? [deprecation] : []

export const CLOCK_CAVEAT =
  "This write changes a time in managedFields at most, so whether the resourceVersion moves depends on the server's clock."
