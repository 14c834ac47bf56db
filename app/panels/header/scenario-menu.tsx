import { useRef, useState, type MouseEvent, type ReactNode } from 'react'
import type { Scenario } from '../../../src/workbench/light.ts'
import { OfflineStatus } from '../../offline/status.tsx'
import { setPresenting } from '../../presenter/mode.ts'
import { visit } from '../../state/address/address.ts'
import { editScenario, editView } from '../../state/scenario/edits.ts'
import { pickFiles } from '../../state/files/files.ts'
import { saveScenario } from '../../state/files/save.ts'
import { useStore, useView } from '../../state/scenario/store.ts'
import { Field } from '../../ui/field.tsx'
import { lookForSecrets, SecretGate, type Findings } from '../share/secret-gate.tsx'

const closing =
  (act: () => unknown) =>
  ({ currentTarget }: MouseEvent): void => {
    currentTarget.closest<HTMLElement>('[popover]')?.hidePopover()
    act()
  }

export function ScenarioMenu(): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const asksToPredict = useView('predict') ?? false
  const menu = useRef<HTMLDivElement>(null)
  const [findings, setFindings] = useState<Findings>()
  const close = (): void => menu.current?.closest<HTMLElement>('[popover]')?.hidePopover()
  const save = (chosen: Scenario): void => {
    // After blanking, the menu stays open to say what remains.
    if (chosen === scenario) close()
    void saveScenario(chosen)
  }
  const askBeforeSaving = async (): Promise<void> => {
    const found = await lookForSecrets(scenario)
    if (found.value ?? found.failure) setFindings(found)
    else save(scenario)
  }
  if (findings)
    return (
      <div ref={menu}>
        <SecretGate scenario={scenario} findings={findings} action="Save" onChoice={save} />
      </div>
    )
  return (
    <div ref={menu} className="stack">
      <div className="row">
        <button className="button" onClick={closing(() => visit({ kubernetes: scenario.kubernetes, steps: [] }))}>
          New
        </button>
        <button className="button" onClick={closing(pickFiles)}>
          Open a file…
        </button>
        <button className="button" onClick={() => void askBeforeSaving()}>
          Save as YAML
        </button>
      </div>
      <Field label="Title">
        <input
          className="input"
          value={scenario.title ?? ''}
          onChange={({ target }) => editScenario({ title: target.value || undefined })}
        />
      </Field>
      <label className="check">
        <input
          type="checkbox"
          checked={asksToPredict}
          onChange={() => editView({ predict: !asksToPredict || undefined })}
        />
        Ask the reader to predict each verdict
      </label>
      <button className="button" onClick={closing(() => setPresenting(true))}>
        Present to a room
      </button>
      <OfflineStatus />
    </div>
  )
}
