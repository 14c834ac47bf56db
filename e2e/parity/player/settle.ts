// Waiting for the server's own controllers and informers, which lag behind storage.
import { setTimeout as sleep } from 'node:timers/promises'
import { until, type Cluster } from '../cluster/cluster.ts'
import type { Served } from './served.ts'

type Definition = Served & {
  spec: { group: string; names: { plural: string }; versions: { name: string; served: boolean }[] }
  status: { conditions?: { type: string; status: string }[] | null }
}

const isDefinition = (object: Served | null): object is Definition => object?.kind === 'CustomResourceDefinition'

const isEstablished = (object: Served | null): object is Definition =>
  isDefinition(object) &&
  (object.status.conditions ?? []).some(({ type, status }) => type === 'Established' && status === 'True')

/** Until admission has seen the object at this URL. */
export async function afterWrite(url: string): Promise<void> {
  if (url.includes('admissionregistration')) await sleep(1500)
  else if (/limitranges|classes\/|resourcequotas|v1\/namespaces\/[^/]+$/.test(url)) await sleep(150)
}

/** Until admission and the allocators have seen these keys go from storage. */
export async function afterRemoval(keys: string[]): Promise<void> {
  if (keys.some((key) => key.includes('admissionpolic'))) await sleep(2500)
  else if (keys.some((key) => /customresourcedef|limitranges|classes|resourcequotas|ipaddresses|namespaces/.test(key)))
    await sleep(60)
}

/** The object as a GET returns it once the server is done with it. */
export async function readBack(cluster: Cluster, url: string): Promise<Served | null> {
  const read = async (): Promise<Served | null> => {
    const answer = await cluster.request('GET', url)
    return answer.code === 200 ? answer.json<Served>() : null
  }
  let object = await read()
  if (!isDefinition(object)) return object
  // One whose names are taken never is.
  await until('a CRD to be established', async () => isEstablished(await read()), 3).catch(() => {})
  for (let before: string | undefined; object && before !== object.metadata.resourceVersion; object = await read()) {
    before = object.metadata.resourceVersion
    await sleep(200)
  }
  return object
}

/** Where the objects of a CRD are served, if this is one and they are. */
export function servedUrl(object: Served | null): string | undefined {
  if (!isEstablished(object)) return undefined
  const { group, names, versions } = object.spec
  const version = versions.find(({ served }) => served)
  return version && `/apis/${group}/${version.name}/${names.plural}`
}
