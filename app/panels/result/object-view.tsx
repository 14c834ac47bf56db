import type { ReactNode } from 'react'
import { useStore } from '../../state/store.ts'
import { YamlText } from '../../ui/yaml-text.tsx'

export function ObjectView(): ReactNode {
  const lines = useStore(({ shown }) => shown?.report.write.lines)
  return (
    <pre className="padded">
      {lines?.map(({ text }, at) => (
        <div key={at}>
          <YamlText text={text} />
        </div>
      ))}
    </pre>
  )
}
