import { VERB_TABLE, type Scenario } from '../../../src/workbench/light.ts'

export interface HelmRelease {
  name: string
  namespace: string
}

export const DEFAULT_HELM_RELEASE: HelmRelease = { name: 'release', namespace: 'default' }

/** Helm's two annotations, in YAML or JSON. kubectl prints them in this order, one after the other. */
const ANNOTATIONS =
  /meta\.helm\.sh\/release-name["']?: *["']?([a-z\d.-]+)(?:["',\s]{1,200}meta\.helm\.sh\/release-namespace["']?: *["']?([a-z\d-]+))?/g

/** The releases that a step could continue: those that earlier objects carry, and those of the other Helm steps. */
export function helmReleasesAround({ cluster = '', steps }: Scenario, index: number | undefined): HelmRelease[] {
  const earlierTexts = [cluster, ...steps.slice(0, index ?? 0).map(({ submitted }) => submitted)]
  const carried = earlierTexts.flatMap((text) =>
    [...text.matchAll(ANNOTATIONS)].map(([, name, namespace]) => ({ name, namespace })),
  )
  const written = steps
    .filter(({ verb, helmRelease }, at) => at !== index && VERB_TABLE[verb].client === 'helm' && helmRelease)
    .map(({ helmRelease, namespace }) => ({ name: helmRelease, namespace }))
  const releases = [...carried, ...written].map(({ name, namespace }) => ({
    name: name ?? DEFAULT_HELM_RELEASE.name,
    namespace: namespace || DEFAULT_HELM_RELEASE.namespace,
  }))
  return [...new Map(releases.map((release) => [`${release.namespace}/${release.name}`, release])).values()]
}
