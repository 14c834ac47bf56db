// What makes a step an exercise: a goal, checks, a tip and a solution.
import { useState, type ReactNode } from 'react'
import type { Task } from '../../../src/workbench/light.ts'
import { merged } from '../../state/scenario/edits.ts'
import { Field } from '../../ui/field.tsx'
import { Icon } from '../../ui/icon.tsx'
import { writeOf } from '../task/solution.ts'
import { TextOption } from './option-fields.tsx'
import type { StepProps } from './step-props.ts'

interface Check {
  expression: string
  words: string
}

function Checks({ step: { assert = [], task }, edit }: StepProps): ReactNode {
  const checks = assert.map((expression, at): Check => ({ expression, words: task?.checks?.[at] ?? '' }))
  const setChecks = (next: Check[]): void => {
    const words = next.map((check) => check.words)
    edit({
      assert: next.length > 0 ? next.map(({ expression }) => expression) : undefined,
      task: task && merged(task, { checks: words.some(Boolean) ? words : undefined }),
    })
  }
  return (
    <div className="check-options" role="group" aria-label="Checks">
      <p className="small soft">
        A check is CEL over <code>object</code>, <code>code</code>, <code>message</code> and <code>warnings</code>.
      </p>
      {checks.map((check, at) => (
        <div key={at} className="check-option">
          <input
            className="input expression"
            aria-label={`Check ${at + 1}`}
            placeholder="object.spec.replicas == 5"
            spellCheck={false}
            autoCapitalize="off"
            value={check.expression}
            onChange={({ target }) => setChecks(checks.with(at, { ...check, expression: target.value }))}
          />
          <button className="button quiet small" onClick={() => setChecks(checks.toSpliced(at, 1))}>
            <Icon name="trash" label={`Remove check ${at + 1}`} />
          </button>
          {task && (
            <input
              className="input"
              aria-label={`Check ${at + 1} in words`}
              placeholder="The same in words, for the reader"
              value={check.words}
              onChange={({ target }) => setChecks(checks.with(at, { ...check, words: target.value }))}
            />
          )}
        </div>
      ))}
      <button className="button small" onClick={() => setChecks([...checks, { expression: '', words: '' }])}>
        <Icon name="plus" />
        Add a check
      </button>
    </div>
  )
}

function TipAndSolution({ step, edit, task }: StepProps & { task: Task }): ReactNode {
  const editTask = (changes: Partial<Task>): void => edit({ task: merged(task, changes) })
  return (
    <>
      <TextOption label="Tip" placeholder="none" value={task.tip} onChange={(tip) => editTask({ tip })} />
      <div className="row">
        <button className="button small" onClick={() => editTask({ solution: writeOf(step) })}>
          Keep Submitted as the solution
        </button>
        {task.solution && (
          <button className="button quiet small" onClick={() => editTask({ solution: undefined })}>
            Drop the solution
          </button>
        )}
        <p className="small soft" aria-live="polite">
          {task.solution && 'A solution is kept. Leave in Submitted what the reader starts from.'}
        </p>
      </div>
    </>
  )
}

export function TaskOptions(props: StepProps): ReactNode {
  const { step, edit } = props
  const { task } = step
  const [startsOpen] = useState(Boolean(task ?? step.assert))
  const setGoal = (goal: string): void => {
    // An emptied goal ends the task only if nothing else of it would be lost.
    const isEmpty = goal === '' && !task?.tip && !task?.solution && !task?.checks
    edit({ task: isEmpty ? undefined : { ...task, goal } })
  }
  return (
    <details className="task-options" open={startsOpen}>
      <summary className="caption">Task and checks</summary>
      <div className="stack">
        <Field label="Goal" help="With a goal, the step is an exercise.">
          <textarea
            className="input"
            rows={2}
            value={task?.goal ?? ''}
            onChange={({ target }) => setGoal(target.value)}
          />
        </Field>
        <Checks {...props} />
        {task && <TipAndSolution {...props} task={task} />}
      </div>
    </details>
  )
}
