import type { ReactNode } from 'react'

/** A page of the manual, which the build puts beside the playground. */
export function DocsLink({
  page,
  className,
  children,
}: {
  page: string
  className?: string
  children: ReactNode
}): ReactNode {
  return (
    <a className={className} href={`docs/${page}.html`} target="_blank" rel="noreferrer">
      {children}
    </a>
  )
}
