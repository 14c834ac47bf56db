// Records what an attempt was about: where it stands in the text, and the object before and after.
import type { Json } from '../values/json.ts'
import { fetchLive, type Attempt, type Call, type Performed } from './call.ts'
import type { Source } from './kubectl/manifests.ts'

export const WHOLE_TEXT: Source = { document: 0, line: 1, path: [] }

export const unsent = (source: Source, attempt: Attempt, submitted?: Json): Performed => ({
  ...attempt,
  source,
  submitted,
  existing: null,
  current: null,
})

export async function attemptAt(
  call: Call,
  source: Source,
  submitted: Json,
  act: () => Promise<Attempt>,
): Promise<Performed> {
  const existing = (await fetchLive(call)) ?? null
  const attempt = await act()
  const last = attempt.sent.at(-1)?.response
  const current = last?.refusal ? existing : last ? last.object : await fetchLive(call)
  return { ...attempt, source, submitted, address: call.address, existing, current: current ?? null }
}
