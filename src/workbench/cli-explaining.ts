// What the command needs for `--explain`.
export { effectOf } from '../explain/effect.ts'
export { hintsFor } from '../explain/hints/index.ts'
export { droppedOf, marksOf } from '../explain/marks.ts'
