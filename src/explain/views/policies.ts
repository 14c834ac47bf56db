// The Policies view: what each admission policy of the cluster made of one write.
import { EvaluationError, Mapping } from '../../cel/index.ts'
import type { PlayedStep } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import { policyId, type Policy, type PolicyKind } from '../../kinds/shared/admission-policy/types.ts'
import type { Scenario } from '../../scenario/scenario.ts'
import type { ExpressionRecord, Failure, PolicyRecord, RunRecord } from '../../server/admission/policies/record.ts'
import { pathText, type Path } from '../../values/path.ts'
import type { Cause } from '../hints/hint.ts'
import { decidingClauses, sourceOf, type Clause, type Reading } from '../../server/admission/policies/blame.ts'
import { mismatchText } from '../policies/mismatch-text.ts'
import { lineInObject, policyRecordsOf } from '../policies/records.ts'
import { oneLine, valueText } from '../policies/value-text.ts'

/** From the gravest. */
const OUTCOMES = ['denied', 'warned', 'audited', 'error ignored', 'changed', 'passed', 'no change', 'skipped'] as const

export type PolicyOutcome = (typeof OUTCOMES)[number]

/** A part of an expression, with its value. */
export interface ReadingView {
  source: string
  verb: 'is' | 'has the keys'
  value: string
  /** Where it stands in the object, if the source doesn't say. */
  field?: string
}

export interface ExpressionView {
  /** `validations[0]`, `variables.containers` */
  label: string
  source: string
  value: string
  cost: number
  isFailure: boolean
  /** The parts that made it false, or made it fail. */
  readings: ReadingView[]
  /** What the server says of a validation that is false, or of a patch that it can't apply. */
  message?: string
  written?: Cause
}

export interface RunView {
  /** Which binding and param, with names between backticks. */
  title: string
  outcome: PolicyOutcome
  /** Why it was skipped, and the failures that belong to no expression. */
  notes: string[]
  /** Those that failed come first. */
  expressions: ExpressionView[]
}

export interface PolicyView {
  name: string
  isMutating: boolean
  outcome: PolicyOutcome
  /** For one that was skipped. */
  reason?: string
  written?: Cause
  runs: RunView[]
  /** How many more runs there were. */
  omittedRuns: number
}

const KINDS: PolicyKind[] = ['MutatingAdmissionPolicy', 'ValidatingAdmissionPolicy']
const MOST_RUNS = 12
/** Each is a second evaluation, which may cost as much as the first. */
const MOST_REPLAYS = 40

const gravestFirst = <T extends { outcome: PolicyOutcome }>(views: T[]): T[] =>
  views.toSorted((one, other) => OUTCOMES.indexOf(one.outcome) - OUTCOMES.indexOf(other.outcome))

function outcomeOf({ failures, mismatch, changes }: RunRecord, kind: PolicyKind): PolicyOutcome {
  const actions = failures.flatMap((failure) => failure.actions)
  if (actions.includes('Deny')) return 'denied'
  if (actions.includes('Warn')) return 'warned'
  if (actions.includes('Audit')) return 'audited'
  if (failures.length > 0) return 'error ignored'
  if (mismatch) return 'skipped'
  if (kind === 'ValidatingAdmissionPolicy') return 'passed'
  return changes.length > 0 ? 'changed' : 'no change'
}

function labelOf({ role, name, path }: ExpressionRecord): string {
  if (role === 'variable') return `variables.${name}`
  if (role === 'condition') return `condition ${name}`
  return role === 'audit-annotation' ? `audit annotation ${name}` : pathText(path.slice(1, 3))
}

function readingView({ expr, outcome, path }: Reading, record: ExpressionRecord): ReadingView {
  const source = oneLine(sourceOf(expr, record))
  const field = path && path.length > 0 && !/^(has\()?object\b/.test(source) ? pathText(path) : undefined
  return { source, verb: 'is', value: valueText(outcome), field }
}

/** Of a map that lacks a key, the keys that it has say more than its values. */
function clauseViews(clause: Clause, record: ExpressionRecord): ReadingView[] {
  const [holder] = clause.operands
  const { outcome } = clause
  const lacksKey = outcome instanceof EvaluationError && outcome.message.startsWith('no such key')
  if (lacksKey && holder?.outcome instanceof Mapping)
    return [
      { ...readingView(clause, record), value: 'absent' },
      { ...readingView(holder, record), verb: 'has the keys', value: valueText(holder.outcome.keys()) },
    ]
  return [clause, ...clause.operands].filter(({ expr }) => expr !== record.tree).map((one) => readingView(one, record))
}

function readingsOf(record: ExpressionRecord): ReadingView[] {
  const views = decidingClauses(record).flatMap((clause) => clauseViews(clause, record))
  return [...new Map(views.map((view) => [view.source, view])).values()]
}

function runTitle({ binding, param, isSecond }: RunRecord): string {
  const parts = [
    binding ? `Binding \`${binding.metadata.name}\`` : 'Every binding',
    param && `params \`${param}\``,
    isSecond && 'run a second time',
  ]
  return parts.filter(Boolean).join(', ')
}

/** A validating policy computes a variable again for its messages, to the same value. */
function shownExpressions({ expressions }: RunRecord, kind: PolicyKind): ExpressionRecord[] {
  const seen = new Set<string>()
  return expressions.filter(({ role, name = '', evaluation }) => {
    if (role === 'message') return evaluation.kind !== 'value'
    if (role !== 'variable' || kind === 'MutatingAdmissionPolicy') return true
    return !seen.has(name) && seen.add(name)
  })
}

class Viewer {
  #replaysLeft = MOST_REPLAYS

  constructor(
    private readonly scenario: Scenario,
    private readonly played: PlayedStep,
  ) {}

  policy(record: PolicyRecord): PolicyView {
    const { kind, policy, mismatch, isBound } = record
    const ranked = gravestFirst(record.runs.map((run) => ({ run, outcome: outcomeOf(run, kind) })))
    const outcome = ranked[0]?.outcome ?? 'skipped'
    const kept = new Set(ranked.slice(0, MOST_RUNS).map(({ run }) => run))
    const runs = record.runs.filter((run) => kept.has(run)).map((run) => this.#run(run, record))
    const [first] = record.runs
    const ofBinding = first?.mismatch?.reason === 'condition' ? '' : `Binding \`${first?.binding?.metadata.name}\`: `
    const reason = mismatch
      ? mismatchText(mismatch)
      : !isBound
        ? 'It matches this write, but no binding names it.'
        : first?.mismatch && ofBinding + mismatchText(first.mismatch)
    return {
      ...this.skipped(kind, policy, outcome === 'skipped' ? reason : undefined),
      outcome,
      runs,
      omittedRuns: record.runs.length - runs.length,
    }
  }

  skipped(kind: PolicyKind, policy: Policy, reason: string | undefined): PolicyView {
    return {
      name: policy.metadata.name ?? '',
      isMutating: kind === 'MutatingAdmissionPolicy',
      outcome: 'skipped',
      reason,
      written: this.#written(kind, policy, ['metadata', 'name']),
      runs: [],
      omittedRuns: 0,
    }
  }

  #written(kind: PolicyKind, { metadata: { name } }: Policy, path: Path): Cause | undefined {
    return lineInObject(this.scenario, this.played, { id: policyId(kind), name }, path)
  }

  #run(run: RunRecord, { kind, policy }: PolicyRecord): RunView {
    const unplaced = run.failures.filter(({ cause }) => cause === 'configuration' || cause === 'budget')
    const expressions = shownExpressions(run, kind).map((record) => {
      const failure = run.failures.find(({ expression }) => expression === record)
      return { ...this.#expression(record, failure), written: this.#written(kind, policy, record.path) }
    })
    return {
      title: runTitle(run),
      outcome: outcomeOf(run, kind),
      notes: [
        ...(run.mismatch ? [mismatchText(run.mismatch)] : []),
        ...new Set(unplaced.map(({ message }) => message)),
      ],
      expressions: expressions.toSorted((one, other) => Number(other.isFailure) - Number(one.isFailure)),
    }
  }

  #expression(record: ExpressionRecord, failure: Failure | undefined): ExpressionView {
    const { evaluation, role, source } = record
    const isFalse = evaluation.kind === 'value' && evaluation.value === false && role !== 'variable'
    const isExplained = (isFalse || evaluation.kind === 'error') && this.#replaysLeft-- > 0
    return {
      label: role === 'message' ? `message of ${labelOf(record)}` : labelOf(record),
      source: source.trim(),
      value:
        evaluation.kind === 'value'
          ? valueText(evaluation.value)
          : evaluation.kind === 'unmodelled'
            ? `not evaluated: ${evaluation.reason}`
            : `error: ${evaluation.message}`,
      cost: evaluation.cost,
      isFailure: failure !== undefined || evaluation.kind !== 'value',
      readings: isExplained ? readingsOf(record) : [],
      message: failure?.cause === 'false' || failure?.cause === 'patch' ? failure.message : undefined,
    }
  }
}

function whyUnreached({ sent, accepted }: Write, kind: PolicyKind): string {
  if (sent.length === 0) return 'No write was sent.'
  if (!accepted) return 'The write was refused before this policy had its turn.'
  return kind === 'MutatingAdmissionPolicy' ? 'A delete is never mutated.' : 'The Pod is being deleted already.'
}

/** `played` is the state after the write's step. The gravest come first. */
export function policiesView(scenario: Scenario, played: PlayedStep, write: Write): PolicyView[] {
  const viewer = new Viewer(scenario, played)
  const records = policyRecordsOf(write)
  const heldBefore = (kind: PolicyKind, name = ''): boolean =>
    played.before?.cluster.get(policyId(kind), name) !== undefined ||
    played.writes.some(
      ({ address, document }) => document < write.document && address?.resource.kind === kind && address.name === name,
    )
  const unreached = KINDS.flatMap((kind) =>
    played.cluster
      .list<Policy>(policyId(kind))
      .filter(({ metadata }) => !records.some((one) => one.kind === kind && one.policy.metadata.name === metadata.name))
      .map((policy) =>
        viewer.skipped(
          kind,
          policy,
          heldBefore(kind, policy.metadata.name) ? whyUnreached(write, kind) : "The cluster didn't hold it yet.",
        ),
      ),
  )
  return gravestFirst([...records.map((record) => viewer.policy(record)), ...unreached])
}
