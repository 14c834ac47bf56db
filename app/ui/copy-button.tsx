import { useEffect, useState, type ReactNode } from 'react'
import { notify } from '../state/notices.ts'
import { Icon } from './icon.tsx'

interface Props {
  text: string
  label: string
  /** Shows the icon alone. */
  compact?: boolean
  className?: string
}

export function CopyButton({ text, label, compact, className = compact ? 'quiet small' : '' }: Props): ReactNode {
  const [isCopied, setCopied] = useState(false)
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), 1500) : undefined
    return () => clearTimeout(timer)
  }, [isCopied])
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text)
      setCopied(true)
    } catch {
      notify({ tone: 'error', message: "The browser didn't allow copying. Select the text and copy it by hand." })
    }
  }
  return (
    <button className={`button ${className}`} title={compact ? label : undefined} onClick={() => void copy()}>
      <Icon name={isCopied ? 'check' : 'copy'} />
      <span className={compact ? 'unseen' : undefined} aria-live="polite">
        {isCopied ? 'Copied' : label}
      </span>
    </button>
  )
}
