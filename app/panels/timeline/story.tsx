import { useEffect, type ReactNode } from 'react'
import type { Step } from '../../../src/workbench/light.ts'
import { useStore } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { Guarded } from '../../ui/guarded.tsx'
import { onFirstUse } from '../../ui/on-first-use.tsx'

const StoryBand = onFirstUse(async () => (await import('./story-band.tsx')).StoryBand)

const hasWords = (step: Step | undefined): boolean => Boolean(step?.note || step?.task || step?.assert?.length)

/** The band above the editors. Two plain steps need none, and load none of it: they are the two editors. */
export function Story({ canArrange = true }: { canArrange?: boolean }): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const { title, steps } = scenario
  const current = currentStep(scenario)
  const hasTimeline = steps.length > 2 || (steps.length === 2 && (current === 0 || hasWords(steps[0])))
  useEffect(() => {
    document.title = title ? `${title} · kube-whatif` : 'kube-whatif'
  }, [title])
  if (!title && !hasTimeline && !hasWords(steps[current])) return null
  return (
    <Guarded>
      <StoryBand hasTimeline={hasTimeline} canArrange={canArrange} />
    </Guarded>
  )
}
