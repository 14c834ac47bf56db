import type { Step } from '../../scenario/scenario.ts'

export type HelmVersion = 3 | 4

export const versionOf = ({ verb }: Step): HelmVersion => (verb === 'helm3' ? 3 : 4)
