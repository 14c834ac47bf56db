import { cloneElement, useId, type ReactElement, type ReactNode } from 'react'

interface Props {
  label: string
  help?: string
  /** What is wrong with the value. It takes the place of the help. */
  problem?: string
  children: ReactElement<{ id?: string; 'aria-describedby'?: string; 'aria-invalid'?: boolean }>
}

/** A control with its label above it. */
export function Field({ label, help, problem, children }: Props): ReactNode {
  const id = useId()
  const below = problem ?? help
  return (
    <div className="field">
      <label className="caption" htmlFor={id}>
        {label}
      </label>
      {cloneElement(children, { id, 'aria-describedby': below && `${id}-help`, 'aria-invalid': Boolean(problem) })}
      {below && (
        <p id={`${id}-help`} key={problem} className={problem ? 'small bad' : 'small soft'} role={problem && 'alert'}>
          {below}
        </p>
      )}
    </div>
  )
}
