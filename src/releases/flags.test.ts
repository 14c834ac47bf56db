// The messages are those that the servers print as they refuse to start.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { servedBy } from '../schema/resources.ts'
import { firstRangeProblem } from '../values/service-ranges.ts'
import { FlaggedRelease } from './flagged-release.ts'
import { alsoNeeded, gatesProblem, gateValue, usableGates, type FeatureGates } from './gate-settings.ts'
import { gateNames, gateNeeds, gatesWithNeeds } from './gates.ts'
import { OFFERED_RELEASES } from './offered.ts'
import { wholeRuntimeConfigProblem, type RuntimeConfig } from './runtime-config.ts'

test.each<[number, FeatureGates, string | undefined]>([
  [17, { AllBeta: true }, undefined],
  [30, { 'kube:ImageVolume': true }, 'unrecognized feature gate: kube:ImageVolume'],
  [31, { 'kube:ImageVolume': true, 'kube:AllBeta': true }, undefined],
  [31, { 'kube:Nope': true }, 'unrecognized feature gate: Nope'],
  [31, { 'x:A': true }, 'component not registered: x'],
  [
    31,
    { 'kube:ImageVolume': true, AllBeta: true },
    'set kube feature gates with default empty prefix or kube: prefix consistently, do not mix use',
  ],
  [34, { ClusterTrustBundleProjection: true }, undefined],
  [
    35,
    { ClusterTrustBundleProjection: true },
    'ClusterTrustBundleProjection is enabled, but depends on features that are disabled: [ClusterTrustBundle]',
  ],
  [35, { AllAlpha: true }, undefined],
  [36, { AllAlpha: true }, undefined],
  [36, { AllBeta: false }, undefined],
  [36, { ImageVolume: false }, 'cannot set feature gate ImageVolume to false, feature is locked to true'],
])('on 1.%i the gates %j', (minor, gates, problem) => {
  expect(gatesProblem(gates, minor)).toBe(problem)
})

test("a gate's own switch wins over that of its stage", () => {
  const release = new FlaggedRelease('1.36', { MutablePVNodeAffinity: false, AllAlpha: true })
  expect(release.enabled('MutablePVNodeAffinity')).toBe(false)
  expect(release.enabled('ContainerStopSignals')).toBe(true)
  expect(release.enabled('PodCertificateRequest')).toBe(false)
})

test('a gate brings those that it needs, and takes along those that need it', () => {
  expect(alsoNeeded({ WorkloadAwarePreemption: true }, 36)).toEqual({ GangScheduling: true, GenericWorkload: true })
  expect(alsoNeeded({ 'kube:ResourceHealthStatus': false }, 36)).toEqual({ 'kube:ResourceHealthStatusMessage': false })
  expect(alsoNeeded({ GangScheduling: true, GenericWorkload: false }, 36)).toEqual({ GangScheduling: false })
})

test("no release's defaults break a gate's needs", () => {
  for (const { minor } of OFFERED_RELEASES)
    for (const gate of gatesWithNeeds(minor).filter((name) => gateValue(name, {}, minor)))
      expect(gateNeeds(gate, minor).filter((needed) => !gateValue(needed, {}, minor))).toEqual([])
})

test('any switches can be made usable on any release', () => {
  const entangled = gatesWithNeeds(36).flatMap((gate) => [gate, ...gateNeeds(gate, 36)])
  const name = fc.oneof(fc.constantFrom('AllAlpha', 'AllBeta', ...entangled), fc.constantFrom(...gateNames()))
  fc.assert(
    fc.property(
      fc.dictionary(name, fc.boolean(), { size: 'medium' }),
      fc.constantFrom(...OFFERED_RELEASES),
      (gates, { minor }) => {
        expect(gatesProblem(usableGates(gates, minor), minor)).toBeUndefined()
      },
    ),
    { seed: 1, numRuns: 300 },
  )
})

test.each<[number, RuntimeConfig, string | undefined]>([
  [35, { 'foo/v1': true }, 'unknown api groups foo'],
  [36, { 'foo/v1': true }, 'unknown api groups foo/v1'],
  [36, { foo: true }, 'runtime-config invalid key foo'],
  [36, { 'apps/v9': true }, 'group version apps/v9 that has not been registered'],
  [36, { 'apps/v1beta1': true, 'api/legacy': true, v1: true }, undefined],
  [36, { 'api/all': false }, 'invalid runtime-config with only api/all=false'],
])('on 1.%i the runtime config %j', (minor, config, problem) => {
  expect(wholeRuntimeConfigProblem(config, minor)).toBe(problem)
})

test.each<[RuntimeConfig, FeatureGates, string[]]>([
  [{}, {}, []],
  [{ 'api/beta': true }, {}, ['MutatingAdmissionPolicy']],
  [{ 'api/all': true, 'api/beta': false }, {}, []],
  [{ 'admissionregistration.k8s.io/v1beta1': true, 'api/beta': false }, {}, ['MutatingAdmissionPolicy']],
  [{ 'admissionregistration.k8s.io/v1beta1/mutatingadmissionpolicies': false, 'api/beta': true }, {}, []],
  [{ 'certificates.k8s.io/v1beta1': true }, { ClusterTrustBundle: true }, ['ClusterTrustBundle']],
])('%j with the gates %j serves %j in v1beta1', (config, gates, kinds) => {
  const served = servedBy(new FlaggedRelease('1.35', gates, config)).filter(({ apiVersion }) =>
    apiVersion.endsWith('/v1beta1'),
  )
  const watched = ['MutatingAdmissionPolicy', 'ClusterTrustBundle']
  expect(served.map(({ kind }) => kind).filter((kind) => watched.includes(kind))).toEqual(kinds)
})

test('a server starts with a first service range of 8 addresses or more, but not with all addresses', () => {
  const ranges = ['10.0.0.0/31', '10.0.0.0/30', '10.0.0.0/29', '10.0.0.0/8', '0.0.0.0/0', 'fd00::/126', 'fd00::/125']
  expect(ranges.filter((range) => !firstRangeProblem(range))).toEqual(['10.0.0.0/29', '10.0.0.0/8', 'fd00::/125'])
})
