import yaml from 'js-yaml'
import type { Moment } from '../engine/engine.ts'
import { findingsOf } from './findings.ts'
import { writeInFocus } from './focus.ts'
import { verdictOf } from './verdict.ts'
import type { Focus, Report } from './views.ts'

export function reportOf(moments: Moment[], focus: Focus): Report {
  const write = writeInFocus(moments, focus)
  return {
    step: focus.step,
    steps: moments.map(({ writes }, index) => ({
      verdicts: writes.map(verdictOf),
      findings: index === 0 || index === focus.step ? writes.flatMap(findingsOf) : [],
    })),
    write: {
      document: write.document,
      verdict: verdictOf(write),
      terminal: write.terminal,
      unreadable: write.problem?.column !== undefined,
      findings: findingsOf(write),
      caveats: write.caveats,
      lines: write.current
        ? yaml
            .dump(write.current)
            .split('\n')
            .map((text) => ({ text }))
        : [],
    },
  }
}
