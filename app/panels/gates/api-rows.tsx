// The rows of `--runtime-config`.
import type { ReactNode } from 'react'
import { apiSetting } from '../../../src/workbench/flag-changes.ts'
import { apisOffByDefault, type OptionalApi } from '../../../src/workbench/gate-settings.ts'
import { editScenario, unlessEmpty } from '../../state/scenario/edits.ts'

type RuntimeConfig = Record<string, boolean>

/** The APIs that the release has switched off, then any other key that is set. */
export function apisOf(config: RuntimeConfig, minor: number): OptionalApi[] {
  const optional = apisOffByDefault(minor)
  const others = Object.keys(config).filter((key) => !optional.some(({ groupVersion }) => groupVersion === key))
  return [...optional, ...others.map((groupVersion) => ({ groupVersion, kinds: [], gates: [] }))]
}

export function ApiRow({ api, config }: { api: OptionalApi; config: RuntimeConfig }): ReactNode {
  const { groupVersion, kinds, gates } = api
  const { [groupVersion]: set, ...others } = config
  // A key such as `api/beta` may serve it already. Any other key's row only lets it be taken out again.
  const usual = kinds.length > 0 ? (apiSetting(others, { apiVersion: groupVersion, plural: '' }) ?? false) : !set
  const isOn = set ?? usual
  const flip = (): void =>
    editScenario({ runtimeConfig: unlessEmpty(isOn === usual ? { ...others, [groupVersion]: !isOn } : others) })
  return (
    <li className={set === undefined ? 'gate' : 'gate changed'}>
      <label className="gate-name">
        <input type="checkbox" className="switch" checked={isOn} onChange={flip} />
        {groupVersion}
      </label>
      <p className="row gate-tags">
        {set !== undefined && <span className="tag accent">changed</span>}
        <span className="soft">{kinds.join(', ')}</span>
      </p>
      {gates.length > 0 && <p>Some of its kinds also need the gate {gates.join(' or ')}.</p>}
    </li>
  )
}
