// A step that has checks. As an exercise it also has a goal, a tip and a solution.
import { useEffect, useState, type ReactNode } from 'react'
import { VERB_TABLE, type Step } from '../../../src/workbench/light.ts'
import { markSolved, useWasSolved } from '../../lessons/progress.ts'
import type { Value } from '../../state/answers/lane.ts'
import { useAnswerAbout } from '../../state/answers/use-answer.ts'
import { editSubmitted } from '../../state/scenario/edits.ts'
import { isConcealed, useStore } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { Icon } from '../../ui/icon.tsx'
import { Markdown } from '../../ui/markdown.tsx'
import { Prose } from '../../ui/prose.tsx'
import { optionTags } from '../editors/option-tags.ts'
import { Note } from '../timeline/note.tsx'
import { solutionChanges } from './solution.ts'
import './task.css'

type Assertion = Value<'assertions'>[number]

interface CheckProps {
  expression: string
  words: string | undefined
  /** Absent while there is no answer, or the verdict is hidden. */
  result: Assertion | undefined
}

function Check({ expression, words, result }: CheckProps): ReactNode {
  return (
    <li className={result?.holds ? 'good' : undefined} title={expression}>
      {result?.holds ? <Icon name="check" label="met" /> : <Icon name="ring" label="not met" tone="soft" />}
      <span>
        {words ? <Prose text={words} /> : <code>{expression}</code>}
        {result?.isFaulty && <span className="check-fault small bad">This check can't be run: {result.problem}</span>}
      </span>
    </li>
  )
}

function Solution({ step }: { step: Step }): ReactNode {
  const changes = solutionChanges(step)
  const solution = { ...step, ...changes }
  return (
    <div className="task-help" role="group" aria-label="Solution">
      <div className="row small">
        <span className="soft">{VERB_TABLE[solution.verb].label}</span>
        {optionTags(solution).map((tag) => (
          <span key={tag} className="tag accent">
            {tag}
          </span>
        ))}
        <button className="button small push use-solution" onClick={() => editSubmitted(changes)}>
          Put it in the editor
        </button>
      </div>
      <pre tabIndex={0}>{solution.submitted.trimEnd()}</pre>
    </div>
  )
}

/** The checks' results for the step in the Submitted editor, and why there are none if the worker failed. */
function useAssertions(): { results: Assertion[]; failure?: string } {
  const answered = useStore(({ latest, scenario }) =>
    latest?.report.step === currentStep(scenario) ? latest : undefined,
  )
  const isHidden = useStore(isConcealed)
  const { value = [], failure } = useAnswerAbout(answered, 'assertions', 'main')
  return answered && !isHidden ? { results: value, failure: failure?.message } : { results: [] }
}

/** Give it a key for each step, so that one step's open solution isn't the next one's. */
export function Task({ step }: { step: Step }): ReactNode {
  const { task, assert = [] } = step
  const title = useStore(({ scenario }) => scenario.title)
  const { results, failure } = useAssertions()
  const [help, setHelp] = useState<'tip' | 'solution'>()
  const metCount = results.filter(({ holds }) => holds).length
  const isSolved = assert.length > 0 && metCount === assert.length
  const wasSolved = useWasSolved(title, task?.goal)
  useEffect(() => {
    if (isSolved && task) markSolved(title, task.goal)
    // oxlint-disable-next-line exhaustive-deps -- an author who rewords the goal hasn't solved another task
  }, [isSolved])
  const helpButton = (name: 'tip' | 'solution', label: string): ReactNode => (
    <button
      className="button small"
      aria-expanded={help === name}
      onClick={() => setHelp(help === name ? undefined : name)}
    >
      {label}
    </button>
  )
  return (
    <section className={task && isSolved ? 'task solved' : 'task'} aria-label={task ? 'Task' : 'Checks'}>
      <div className="task-words">
        {task && <Markdown text={task.goal} />}
        <Note part={task && (isSolved ? 'answer' : 'question')} />
      </div>
      <div className="task-checks">
        <div className="row">
          <strong className={isSolved ? 'good' : 'soft'} aria-live="polite">
            {task && isSolved ? 'Solved' : assert.length > 0 && `${metCount} of ${assert.length} met`}
          </strong>
          {wasSolved && !isSolved && <span className="tag">solved before</span>}
          <span className="row push">
            {task?.tip && helpButton('tip', 'Tip')}
            {task?.solution && helpButton('solution', 'Solution')}
          </span>
        </div>
        <ul>
          {assert.map((expression, at) => (
            <Check key={at} expression={expression} words={task?.checks?.[at]} result={results[at]} />
          ))}
        </ul>
        {failure && <p className="small bad">The checks couldn't be run: {failure}</p>}
      </div>
      {help === 'tip' && task?.tip && (
        <div className="task-help">
          <Markdown text={task.tip} />
        </div>
      )}
      {help === 'solution' && task?.solution && <Solution step={step} />}
    </section>
  )
}
