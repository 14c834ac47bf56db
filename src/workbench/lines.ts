// An object as lines to show: what changed, and where each field came from.
import type { Write } from '../engine/write.ts'
import { lineDiff } from '../explain/line-diff.ts'
import { marksOf, type Mark } from '../explain/marks.ts'
import { jsonText } from '../field/go-text.ts'
import { isObject, type Json, type JsonObject } from '../field/json.ts'
import type { Path } from '../field/path.ts'
import { printLines, type PrintedLine } from '../yaml/print.ts'
import type { Line } from './views.ts'

const ALLOCATED_KEYS = new Set<unknown>(['clusterIP', 'nodePort', 'healthCheckNodePort'])
const LONGEST_VALUE = 80

export function shortText(value: Json): string {
  const text = jsonText(value)
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text
}

/** kubectl too hides managedFields unless asked. */
function linesOf(object: JsonObject | null, managedFields: boolean): PrintedLine[] {
  if (!object) return []
  const { metadata } = object
  return printLines(
    managedFields || !isObject(metadata) ? object : { ...object, metadata: { ...metadata, managedFields: undefined } },
  )
}

/** Finds the deepest mark above a path. */
function markFinder(marks: Mark[]): (path: Path) => Mark | undefined {
  const byPath = new Map(marks.map((mark) => [mark.path.join('\n'), mark]))
  return (path) => {
    for (let length = path.length; length > 0; length--) {
      const mark = byPath.get(path.slice(0, length).join('\n'))
      if (mark) return mark
    }
    return undefined
  }
}

function marked({ text, path }: PrintedLine, mark: Mark | undefined): Line {
  if (!mark) return { text }
  const { origin, reason, asked } = mark
  const isNotable = origin === 'rewritten' || origin === 'allocated' || ALLOCATED_KEYS.has(path.at(-1))
  return {
    text,
    notable: isNotable,
    mark: {
      label: origin,
      reason: asked === undefined ? reason : `${reason} Submitted: ${shortText(asked)}.`,
      tone: isNotable || origin === 'admission' ? 'notable' : undefined,
    },
  }
}

/** The lines of a write's result, with those of `before` that are gone in their places. */
export function changedLines(before: JsonObject | null, write: Write, managedFields: boolean): Line[] {
  const markAt = markFinder(marksOf(write))
  const after = linesOf(write.current, managedFields).map((line) => marked(line, markAt(line.path)))
  if (!before || before === write.current) return after
  const joined = (lines: { text: string }[]): string => lines.map(({ text }) => `${text}\n`).join('')
  return lineDiff(joined(linesOf(before, managedFields)), joined(after)).map(({ change, text, after: number }) =>
    change === 'removed' ? { text, change } : { ...after[number! - 1]!, ...(change === 'added' && { change }) },
  )
}
