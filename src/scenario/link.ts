// A permalink's fragment: `#v1/` and the scenario's JSON, deflated, in URL-safe base64.
import { ScenarioError } from '../releases/offered.ts'
import { checkScenario } from './check.ts'
import type { Scenario } from './scenario.ts'

/** A short link can inflate to gigabytes. */
const LARGEST_SCENARIO = 32 * 1024 * 1024

async function transform(
  bytes: Uint8Array<ArrayBuffer>,
  through: CompressionStream | DecompressionStream,
  limit = Infinity,
): Promise<Uint8Array<ArrayBuffer>> {
  const reader = new Blob([bytes]).stream().pipeThrough<Uint8Array<ArrayBuffer>>(through).getReader()
  const chunks: Uint8Array<ArrayBuffer>[] = []
  let size = 0
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    if ((size += read.value.length) > limit) {
      await reader.cancel()
      throw new ScenarioError('This link holds more than 32 MB, which is too much to open.')
    }
    chunks.push(read.value)
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer())
}

/** The fragment alone: `#v1/…`. Rejects with a ScenarioError for a scenario that `fromLink` wouldn't open. */
export async function toLink(scenario: Scenario): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(checkScenario(scenario)))
  if (json.length > LARGEST_SCENARIO)
    throw new ScenarioError('This scenario holds more than 32 MB, which is too much for a link.')
  const bytes = await transform(json, new CompressionStream('deflate-raw'))
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
  return `#v1/${base64.replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '')}`
}

/** What a sentence, a chat or Markdown leaves at the end of a link. A browser escapes some of it. */
const TRAILING_PUNCTUATION = /(?:[.,;:!?)\]}>"'*`”’»…。）]|%[\dA-F]{2}){1,20}$/i

/** Takes a fragment or a whole URL, and gives the fragment without its `#` or any punctuation after it. */
export const fragmentOf = (link: string): string =>
  link
    .slice(link.indexOf('#') + 1)
    .trim()
    .replace(TRAILING_PUNCTUATION, '')

/** Takes a fragment or a whole URL. Rejects with a ScenarioError that says what is wrong with it. */
export async function fromLink(link: string): Promise<Scenario> {
  if (typeof link !== 'string') throw new ScenarioError('A link must be text: a URL, or its fragment from #v1/ on.')
  const [, version, payload = ''] = /^v(\d+)(?:\/|%2F|$)(.*)$/is.exec(fragmentOf(link)) ?? []
  if (version === undefined)
    throw new ScenarioError("This isn't a kube-whatif link: its fragment doesn't start with #v1/.")
  if (version !== '1') throw new ScenarioError(`This link has format v${version}, which needs a newer kube-whatif.`)
  let parsed: unknown
  try {
    const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'))
    const bytes = await transform(
      Uint8Array.from(binary, (character) => character.charCodeAt(0)),
      new DecompressionStream('deflate-raw'),
      LARGEST_SCENARIO,
    )
    parsed = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (error) {
    throw error instanceof ScenarioError
      ? error
      : new ScenarioError('This link is cut off or damaged. Ask for the whole link, and copy it again.')
  }
  return checkScenario(parsed)
}
