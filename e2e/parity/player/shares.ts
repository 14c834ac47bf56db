// Groups the requests of one call of a client by the object that they were about.
import { groupBy } from '../../../src/values/lists.ts'
import type { Step } from '../../../src/index.ts'
import { VERB_TABLE } from '../../../src/scenario/verbs.ts'
import type { Ran } from './kubectl.ts'
import type { Served } from './served.ts'
import type { Exchange } from './wire.ts'

/** What a client did about one object. */
export interface Share extends Ran {
  exchanges: Exchange[]
  /** The object's URL, where the player knows it. */
  url?: string
}

export const isWrite = ({ method }: Exchange): boolean => method !== 'GET'

export const isPruning = ({ prune, flags = [] }: Step): boolean => Boolean(prune) || flags.includes('--prune')

export function objectUrl({ method, url, body, answer }: Exchange, { verb, subresource }: Step): string {
  const [bare = url] = url.split('?')
  // kubectl's generators send protobuf, in which the name of a refused object can't be read.
  if (method === 'POST' && answer.code >= 300 && !body.toString().startsWith('{')) return bare
  if (method === 'POST') {
    const created: Served = answer.code < 300 ? answer.json() : JSON.parse(body.toString())
    return `${bare}/${encodeURIComponent(created.metadata.name)}`
  }
  if (verb === 'kubectl') return bare.replace(/\/(scale|status|resize)$/, '')
  return subresource && bare.endsWith(`/${subresource}`) ? bare.slice(0, -subresource.length - 1) : bare
}

/** kubectl's lines aren't parted by object, and Helm prints nothing of an object that it wrote. */
function shareOf(url: string, exchanges: Exchange[], helmError = ''): Share {
  const succeeded = (exchanges.findLast(isWrite)?.answer.code ?? 200) < 400
  return { url, exchanges, succeeded, terminal: succeeded ? '' : helmError }
}

/** Helm reads an object once to see whether it may adopt it, and again when its turn comes. */
const wasReached = (exchanges: Exchange[]): boolean => exchanges.some(isWrite) || exchanges.length > 1

function helmShares(ran: Ran, byUrl: Map<string, Exchange[]>, urls: string[]): Share[] {
  const pruned = [...byUrl.keys()].filter((url) => !urls.includes(url) && byUrl.get(url)?.some(isWrite))
  const reached = [...urls.filter((url) => wasReached(byUrl.get(url) ?? [])), ...pruned]
  if (reached.length > 0) return reached.map((url) => shareOf(url, byUrl.get(url) ?? [], ran.terminal))
  const faults = ran.terminal.includes('current release manifest')
    ? undefined
    : ran.terminal.match(/resource mapping not found|unable to decode|error validating ""/g)
  return Array.from({ length: faults?.length ?? 1 }, () => ({ ...ran, exchanges: [] }))
}

/** kubectl prints a line for each object that it pruned, and ends with the error of one that it couldn't. */
function prunedShares({ terminal }: Ran, byUrl: Map<string, Exchange[]>): Share[] {
  const lines = terminal.match(/^\S+ pruned.*/gm) ?? []
  const deleted = [...byUrl].filter(([, own]) => own.some(({ method }) => method === 'DELETE'))
  return deleted.map(([url, own], at) => ({
    ...shareOf(url, own),
    terminal: lines[at] ?? /^error: .*/m.exec(terminal)?.[0] ?? '',
  }))
}

/** `urls` are those of the text's objects, in its order, and empty for one of a kind that isn't served. */
export function sharesOf(step: Step, ran: Ran, exchanges: Exchange[], urls: string[]): Share[] {
  const isHelm = VERB_TABLE[step.verb].client === 'helm'
  // The lists that a prune reads would be taken for the object.
  const whole = [{ ...ran, exchanges, ...(isPruning(step) && { url: urls[0] }) }]
  const hasPruned = (isHelm || isPruning(step)) && exchanges.some(({ method }) => method === 'DELETE')
  if (step.verb !== 'kubectl' && urls.length <= 1 && !hasPruned) return whole
  const byUrl = groupBy(step.verb === 'kubectl' ? exchanges.filter(isWrite) : exchanges, (one) => objectUrl(one, step))
  if (isHelm) return helmShares(ran, byUrl, urls)
  if (step.verb === 'kubectl') return byUrl.size > 1 ? [...byUrl].map(([url, own]) => shareOf(url, own)) : whole
  const ofText = urls.map((url): Share => {
    const own = byUrl.get(url)
    return own ? shareOf(url, own) : { succeeded: false, terminal: '', exchanges: [] }
  })
  return isPruning(step) ? [...ofText, ...prunedShares(ran, byUrl)] : ofText
}
