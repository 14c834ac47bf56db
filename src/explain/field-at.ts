import type { Path } from '../values/path.ts'
import { shapeAt, type FieldShape, type Shape } from '../schema/shape.ts'

/** The struct's field at a path, with its merge key and the like. Nothing for a list's item or a map's entry. */
export function fieldAt(root: Shape | undefined, path: Path): FieldShape | undefined {
  const parent = shapeAt(root, path.slice(0, -1))
  const struct = parent?.form === 'either' ? parent.object : parent
  return struct?.form === 'object' ? struct.fields.get(path.at(-1) as string) : undefined
}
