import type { ReactNode } from 'react'
import { ClientOptions } from './client-options.tsx'
import './options.css'
import type { StepProps } from './step-props.ts'
import { StoryOptions } from './story-options.tsx'

export function Options(props: StepProps): ReactNode {
  return (
    <div className="stack">
      <ClientOptions {...props} />
      <StoryOptions {...props} />
    </div>
  )
}
