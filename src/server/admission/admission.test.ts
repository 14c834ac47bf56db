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
  it.each(['MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration', 'ValidatingAdmissionPolicy'])(
    'names a %s that was not run',
    async (kind) => {
      const extension = manifest(kind, 'guard', {}, 'admissionregistration.k8s.io/v1')
      const [before, , after] = await create(pod, extension, configMap)
      expect(before!.caveats).toEqual([])
      expect(after!.caveats).toEqual([expect.stringContaining(`${kind} guard`)])
    },
  )

  it('says which match conditions were not compiled', async () => {
    const configuration = (expression: string) => {
      const webhook = {
        name: 'guard.example.com',
        clientConfig: { url: 'https://example.com' },
        sideEffects: 'None',
        admissionReviewVersions: ['v1'],
        matchConditions: [{ name: 'first', expression }],
      }
      return manifest(
        'ValidatingWebhookConfiguration',
        'guard',
        { webhooks: [webhook] },
        'admissionregistration.k8s.io/v1',
      )
    }
    expect(await create(configuration('request.dryRun'))).toMatchObject([{ code: 201, caveats: [] }])
    expect(await create(configuration('authorizer.path("/").check("get").allowed()'))).toMatchObject([
      { code: 201, caveats: [expect.stringContaining('`authorizer`')] },
    ])
  })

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

it('loads no plugin for a Deployment in an empty cluster but the two that are always there', async () => {
  const cluster = new Cluster(new Release('1.34'), new Catalog(34))
  const resource = await cluster.catalog.find('apps/v1', 'Deployment', cluster, cluster.release)
  const plugins = await pluginsFor(resource!, cluster)
  expect(plugins.map(({ name }) => name)).toEqual(['NamespaceLifecycle', 'Webhooks and policies'])
})
