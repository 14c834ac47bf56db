import type { MouseEvent, ReactNode } from 'react'
import { setPresenting } from '../../presenter/mode.ts'
import { visit } from '../../state/address/address.ts'
import { editScenario, editView } from '../../state/scenario/edits.ts'
import { pickFiles, saveScenario } from '../../state/address/files.ts'
import { useStore, useView } from '../../state/scenario/store.ts'
import { Field } from '../../ui/field.tsx'

const closing =
  (act: () => unknown) =>
  ({ currentTarget }: MouseEvent): void => {
    currentTarget.closest<HTMLElement>('[popover]')?.hidePopover()
    act()
  }

export function ScenarioMenu(): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const asksToPredict = useView('predict') ?? false
  return (
    <div className="stack">
      <div className="row">
        <button className="button" onClick={closing(() => visit({ kubernetes: scenario.kubernetes, steps: [] }))}>
          New
        </button>
        <button className="button" onClick={closing(pickFiles)}>
          Open a file…
        </button>
        <button className="button" onClick={closing(() => saveScenario(scenario))}>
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
    </div>
  )
}
