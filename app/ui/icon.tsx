import { memo, type ReactNode } from 'react'

const RING = 'M14.25 8a6.25 6.25 0 1 1-12.5 0 6.25 6.25 0 0 1 12.5 0'

const PATHS = {
  check: 'm3 8.5 3.2 3.2L13 4.5',
  cross: 'm4 4 8 8M12 4l-8 8',
  ring: RING,
  error: `${RING}M6 6l4 4m0-4-4 4`,
  warning: 'M8 2.2 14.5 13.5h-13zM8 6.5v3M8 11.5v.01',
  info: `${RING}M8 7.5V11M8 5v.01`,
  question: `${RING}M6.2 6.4a1.8 1.8 0 1 1 2.7 1.5c-.6.4-.9.6-.9 1.2M8 11.3v.01`,
  bulb: 'M6 11.5c0-1.5-2-2.3-2-5a4 4 0 0 1 8 0c0 2.7-2 3.5-2 5zM6.5 14h3',
  down: 'm4.5 6.5 3.5 3.5 3.5-3.5',
  right: 'm6.5 4.5 3.5 3.5-3.5 3.5',
  plus: 'M8 3.5v9M3.5 8h9',
  copy: 'M5.5 5.5h8v8h-8zM10.5 3v-.5h-8v8H3',
  folder: 'M1.75 3.5h4.5l1.5 1.75h6.5v7.5H1.75z',
  trash: 'M3 4.5h10M6.5 4.5v-2h3v2M4.25 4.5l.5 9h6.5l.5-9',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6h7.25a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10.5 3 3 3-3 3M13.5 6H6.25a3.5 3.5 0 0 0 0 7H9',
  columns: 'M2 3h12v10H2zM8 3v10',
  sun: 'M10.75 8a2.75 2.75 0 1 1-5.5 0 2.75 2.75 0 0 1 5.5 0M8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7',
  moon: 'M13.5 9.5A5.8 5.8 0 0 1 6.5 2.5a5.8 5.8 0 1 0 7 7',
}

export type IconName = keyof typeof PATHS

interface Props {
  name: IconName
  label?: string
  tone?: string
}

/** Without a label it is decoration, which a screen reader skips. */
export const Icon = memo(function Icon({ name, label, tone = '' }: Props): ReactNode {
  return (
    <svg className={`icon ${tone}`} viewBox="0 0 16 16" role={label && 'img'} aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  )
})

export const VerdictIcon = ({ accepted }: { accepted: boolean }): ReactNode =>
  accepted ? <Icon name="check" label="accepted" tone="good" /> : <Icon name="cross" label="refused" tone="bad" />
