import { useEffect, useState, type ReactNode } from 'react'
import { toLink, type Scenario } from '../../src/workbench/light.ts'
import { Errors } from '../panels/errors/errors.tsx'
import { useResultTab } from '../panels/result/result.tsx'
import { pageUrl } from '../panels/share/snippets.ts'
import { Story } from '../panels/timeline/story.tsx'
import { Departures } from '../panels/verdict/departures.tsx'
import { Objects } from '../panels/verdict/objects.tsx'
import { VerdictLine } from '../panels/verdict/verdict.tsx'
import { submittedStep } from '../state/scenario/edits.ts'
import { gatesBefore, releaseAt } from '../state/scenario/releases.ts'
import { isConcealed, openScenario, useStore } from '../state/scenario/store.ts'
import { currentStep } from '../state/scenario/view.ts'
import { Guarded } from '../ui/guarded.tsx'
import './embed.css'
import { Texts } from './texts.tsx'

/** The reader's edits go along. */
function PlaygroundLink({ scenario, original }: { scenario: Scenario; original: Scenario }): ReactNode {
  const [edited, setEdited] = useState<string>()
  useEffect(() => {
    let isCurrent = scenario !== original
    if (isCurrent) void toLink(scenario).then((fragment) => isCurrent && setEdited(fragment))
    return () => void (isCurrent = false)
  }, [scenario, original])
  const fragment = (scenario !== original && edited) || location.hash
  return (
    <a href={pageUrl() + fragment} target="_blank" rel="noreferrer">
      Open in the playground
    </a>
  )
}

function Brand(): ReactNode {
  return (
    <h1>
      <img src="icon.svg" alt="kube-whatif" title="kube-whatif" />
    </h1>
  )
}

function Cluster({ scenario }: { scenario: Scenario }): ReactNode {
  const step = currentStep(scenario)
  const { name } = releaseAt(scenario, step)
  const gates = { ...gatesBefore(scenario, step), ...submittedStep(scenario).featureGates }
  return (
    <>
      <span className="soft">Kubernetes {name}</span>
      {Object.entries(gates).map(([gate, value]) => (
        <span key={gate} className="tag accent">{`${gate}=${value}`}</span>
      ))}
    </>
  )
}

/** The one view that the scenario names. Those of a loop and a comparison have controls that would edit it. */
function Result({ isReadOnly }: { isReadOnly: boolean }): ReactNode {
  const { id, label, Content } = useResultTab()
  const isStale = useStore(({ shown, latest }) => shown !== latest)
  return (
    <section className="pane" aria-label="Result">
      <div className="bar">
        <h2>Result</h2>
        <span className="soft">{label}</span>
        {isStale && <span className="tag warn">of the last text that could be run</span>}
      </div>
      <div className={isStale ? 'pane-body stale' : 'pane-body'} tabIndex={0}>
        <fieldset disabled={isReadOnly && (id === 'loop' || id === 'compare')}>
          <Guarded key={id}>
            <Content />
          </Guarded>
        </fieldset>
      </div>
    </section>
  )
}

export function Embed({ isReadOnly }: { isReadOnly: boolean }): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const [original] = useState(scenario)
  const [isEditing, setEditing] = useState(false)
  const report = useStore((state) => (isConcealed(state) ? undefined : state.latest?.report))
  const hasFailed = useStore(({ failure }) => failure !== undefined)
  const hasResult = useStore((state) => state.shown !== undefined && !isConcealed(state))
  const { errors = 0, warnings = 0, caveats = [] } = report?.troubles ?? {}
  const hasEarlierCaveat = report?.steps
    .slice(0, report.step)
    .some(({ verdicts }) => verdicts.some((one) => one.hasCaveat))
  const hasErrors = hasFailed || errors + warnings + caveats.length > 0 || hasEarlierCaveat || isEditing
  const isPlain = useResultTab().id === 'changes'
  return (
    <main className={isReadOnly ? 'embed read-only' : 'embed'}>
      <div className="bar">
        <Brand />
        <Cluster scenario={scenario} />
        <span className="row push">
          {scenario.steps !== original.steps && (
            <button className="button quiet small" onClick={() => openScenario(original)}>
              Reset
            </button>
          )}
          <PlaygroundLink scenario={scenario} original={original} />
        </span>
      </div>
      <Story canArrange={false} />
      <Texts onEdit={isReadOnly ? undefined : () => setEditing(true)} />
      <div className="outcome">
        <VerdictLine />
        {report && <Departures notes={report.write.departures} />}
        {report && <Objects report={report} />}
      </div>
      {/* Hints take a second engine, so they wait until the reader edits. */}
      {hasErrors && <Errors withAdvice={isEditing} />}
      {hasResult && (report?.write.verdict.accepted || !isPlain) && <Result isReadOnly={isReadOnly} />}
    </main>
  )
}

export function Unreadable({ message }: { message: string }): ReactNode {
  return (
    <main className="embed">
      <div className="bar">
        <Brand />
        <a className="push" href={pageUrl()} target="_blank" rel="noreferrer">
          Open the playground
        </a>
      </div>
      <p className="notice error" role="alert">
        {message}
      </p>
    </main>
  )
}
