import { useEffect, type ComponentType, type ReactNode } from 'react'
import { create } from 'zustand'

/**
 * A component whose code loads when it is first rendered. Put it inside `Guarded`, which tells of a failure.
 * React's `lazy` would hold it back for 300 ms, however soon the code came.
 */
export function onFirstUse<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const useLoaded = create<{ Part?: ComponentType<Props>; error?: unknown }>(() => ({}))
  let loading: Promise<void> | undefined
  const start = (): void => {
    loading ??= load().then(
      (Part) => useLoaded.setState({ Part }),
      (error: unknown) => useLoaded.setState({ error }),
    )
  }
  return function Loaded(props: Props): ReactNode {
    const { Part, error } = useLoaded()
    useEffect(start, [])
    if (error) throw error
    return Part && <Part {...props} />
  }
}
