import { create } from 'zustand'

/** A frame's pixels are made some time after its scripts have run. */
const PAINTING = 50

/** Whether the first verdict is on the screen. What only follows it waits until then, and leaves it the processor. */
export const useIsPainted = create(() => false)

export function awaitPaint(): void {
  if (!useIsPainted.getState())
    requestAnimationFrame(() => setTimeout(() => useIsPainted.setState(true, true), PAINTING))
}
