import type { ReactNode } from 'react'
import { Icon } from '../ui/icon.tsx'
import { useOfflineCopy } from './state.ts'

export function OfflineStatus(): ReactNode {
  const copy = useOfflineCopy()
  if (copy === 'none') return null
  return (
    <span className="small soft" aria-live="polite">
      {copy === 'ready' && <Icon name="check" tone="good" />}{' '}
      {copy === 'ready' ? 'Ready to work offline' : 'Copying for use offline…'}
    </span>
  )
}
