// What the command needs for `--explain`.
export { effectOf } from '../explain/effect.ts'
export { hintsFor } from '../explain/hints/index.ts'
export { droppedOf } from '../explain/dropped.ts'
export { marksOf } from '../explain/marks.ts'
