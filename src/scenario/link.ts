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

/** The fragment alone: `#v1/…`. */
export async function toLink(scenario: Scenario): Promise<string> {
  const bytes = await transform(
    new TextEncoder().encode(JSON.stringify(checkScenario(scenario))),
    new CompressionStream('deflate-raw'),
  )
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
  return `#v1/${base64.replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '')}`
}

/** Takes a fragment or a whole URL. Rejects with a ScenarioError that says what is wrong with it. */
export async function fromLink(link: string): Promise<Scenario> {
  const [, version, payload = ''] = /^v(\d+)(?:\/|%2F)(.*)$/is.exec(link.slice(link.indexOf('#') + 1).trim()) ?? []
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
