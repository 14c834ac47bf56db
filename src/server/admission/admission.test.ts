// What recorded cases can't show: caveats, files of several documents, and which plugins load.
import { describe, expect, it } from 'vitest'
import { run } from '../../index.ts'
import { Catalog } from '../../kinds/catalog.ts'
import { Release } from '../../releases/release.ts'
import { Cluster } from '../cluster.ts'
import { pluginsFor } from './index.ts'

const manifest = (kind: string, name: string, rest = {}, apiVersion = 'v1', namespace?: string) =>
  JSON.stringify({ apiVersion, kind, metadata: { name, namespace }, ...rest })
const configMap = manifest('ConfigMap', 'settings')
const pod = manifest('Pod', 'web', { spec: { containers: [{ name: 'app', image: 'app:1' }] } })

async function create(...texts: string[]) {
  const steps = texts.map((submitted) => ({ verb: 'create' as const, submitted }))
  return (await run({ kubernetes: '1.34', steps })).outcomes
}

describe('caveats', () => {
  it('names a quota without a status only for a write that it would count', async () => {
    const quota = manifest('ResourceQuota', 'small', { spec: { hard: { pods: '0' } } })
    const [, uncounted, counted] = await create(quota, configMap, pod)
    expect(uncounted!.caveats).toEqual([])
    expect(counted).toMatchObject({ code: 201, caveats: [expect.stringContaining('ResourceQuota small')] })
  })

  it('says when the order of two LimitRanges decides', async () => {
    const range = (name: string, cpu: string) =>
      manifest('LimitRange', name, { spec: { limits: [{ type: 'Container', default: { cpu } }] } })
    expect((await create(range('a', '1'), pod))[1]!.caveats).toEqual([])
    expect((await create(range('a', '1'), range('b', '2'), pod))[2]!.caveats).toHaveLength(1)
  })
})

it('refuses an object that stands above its namespace in the file', async () => {
  const [inShop, shop] = [manifest('ConfigMap', 'a', {}, 'v1', 'shop'), manifest('Namespace', 'shop')]
  const codes = async (...documents: string[]) =>
    (await create(`---\n${documents.join('\n---\n')}`)).map(({ code }) => code)
  expect(await codes(inShop, shop)).toEqual([404, 201])
  expect(await codes(shop, inShop)).toEqual([201, 201])
})

it('loads no plugin for a Deployment in an empty cluster but the one that is always there', async () => {
  const cluster = new Cluster(new Release('1.34'), new Catalog(34))
  const resource = await cluster.catalog.find('apps/v1', 'Deployment', cluster, cluster.release)
  const plugins = await pluginsFor(resource!, cluster)
  expect(plugins.map(({ name }) => name)).toEqual(['NamespaceLifecycle'])
})
