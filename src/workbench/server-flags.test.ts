import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gateProblem } from '../releases/gate-settings.ts'
import { flagValueOf, partByNeeds, readServerFlags } from './server-flags.ts'

test.each([
  'ImageVolume=true,EnvFiles=false',
  'ImageVolume = True, EnvFiles=0,',
  '"kube:ImageVolume=true,kube:EnvFiles=false"',
  '--feature-gates=ImageVolume=true,EnvFiles=false',
  'kube-apiserver --v=2 --feature-gates "ImageVolume=true, EnvFiles=false" --profiling=false',
  '    - --feature-gates=ImageVolume=true,\n    - --feature-gates=EnvFiles=false\n    - --v=2',
  'kube-apiserver \\\n  --feature-gates=ImageVolume=true,\\\n  EnvFiles=false \\\n  --v=2',
  '--feature-gates \\\r\n  ImageVolume=true,EnvFiles=false',
  'apiServer:\n  extraArgs:\n    feature-gates: "ImageVolume=true,EnvFiles=false"\n    v: "2"',
  'feature-gates: >-\n  ImageVolume=true,\n  EnvFiles=false\nprofiling: "false"',
  'extraArgs:\n  - name: "feature-gates"\n    value: "ImageVolume=true,EnvFiles=false"\n  - name: v\n    value: "2"',
  '{"name": "feature-gates", "value": "ImageVolume=true,EnvFiles=false"}',
])('reads the gates in %j', (text) => {
  expect(readServerFlags(text, 34)).toMatchObject({ gates: { ImageVolume: true, EnvFiles: false }, leftOut: [] })
})

test('sets what fits, and names each entry that it leaves out', () => {
  const { gates, leftOut } = readServerFlags(
    '--feature-gates=constructor=true,AllAlpha=true,ImageVolume=yes,EnvFiles,SidecarContainers=false',
    34,
  )
  expect(gates).toEqual({ AllAlpha: true })
  expect(leftOut.map(({ problem }) => problem)).toEqual([
    'unrecognized feature gate: constructor',
    'invalid value of ImageVolume=yes, err: strconv.ParseBool: parsing "yes": invalid syntax',
    'missing bool value for EnvFiles',
    'cannot set feature gate SidecarContainers to false, feature is locked to true',
  ])
})

test("takes the prefix only where the release's server does", () => {
  expect(readServerFlags('kube:ImageVolume=true', 31).gates).toEqual({ ImageVolume: true })
  expect(readServerFlags('kube:SidecarContainers=true', 30).leftOut).toHaveLength(1)
})

test("reads the APIs and the Service ranges out of a static Pod's manifest", () => {
  const manifest = [
    '    - --runtime-config=admissionregistration.k8s.io/v1beta1,api/alpha=false,no.example/v1=true',
    '    - --service-cluster-ip-range=10.0.0.0/16,fd00::/108',
    '    - --service-node-port-range=8000-90000',
  ].join('\n')
  const flags = readServerFlags(manifest, 34)
  expect(flags.runtimeConfig).toEqual({ 'admissionregistration.k8s.io/v1beta1': true, 'api/alpha': false })
  expect(flags.ranges).toEqual({ serviceCIDRs: ['10.0.0.0/16', 'fd00::/108'] })
  expect(flags.leftOut.map(({ entry }) => entry)).toEqual(['no.example/v1=true', '8000-90000'])
})

test('leaves out a Service range that no server starts with', () => {
  expect(readServerFlags('--service-cluster-ip-range=10.0.0.0/31', 34)).toMatchObject({
    ranges: {},
    leftOut: [{ problem: expect.stringContaining('at least 8 IP addresses') }],
  })
})

test('holds back only the switches that need others', () => {
  expect(partByNeeds({}, { UserNamespacesSupport: false, ImageVolume: false }, 35)).toEqual({
    fitting: { ImageVolume: false },
    needy: { UserNamespacesSupport: false },
  })
})

test('each entry of a flag is either set or named', () => {
  const name = fc.constantFrom('ImageVolume', 'EnvFiles', 'SidecarContainers', 'AllBeta', 'Nonsense', 'toString')
  const property = fc.property(fc.dictionary(name, fc.boolean()), (switches) => {
    const { gates, leftOut } = readServerFlags(`--v=2 --feature-gates="${flagValueOf(switches)}" --v=3`, 34)
    const isTaken = ([gate, value]) => !gateProblem(gate, value, 34)
    expect(Object.entries(gates)).toEqual(Object.entries(switches).filter(isTaken))
    expect(Object.keys(gates).length + leftOut.length).toBe(Object.keys(switches).length)
  })
  fc.assert(property, { seed: 1 })
})
