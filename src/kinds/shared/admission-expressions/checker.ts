// Reports the expressions of a policy or a webhook that the server can't compile.
import { syntaxCaveat, uncheckedCaveat, type Compilation } from '../../../cel/index.ts'
import type { Field } from '../../../errors/field.ts'
import type { Context } from '../../kind.ts'
import { AdmissionCompiler, type Role } from './compiler.ts'

interface Options {
  hasParams: boolean
  hasVariables: boolean
  /** The expressions of the object that is updated. They may use the newest libraries, which a new one may not. */
  stored: string[]
}

export class ExpressionChecker {
  readonly #compiler: AdmissionCompiler
  readonly #stored: Set<string>

  constructor(
    private readonly context: Context,
    { hasParams, hasVariables, stored }: Options,
  ) {
    this.#compiler = new AdmissionCompiler(context.release, { hasParams, hasVariables })
    this.#stored = new Set(stored)
  }

  /** `written` is the text that an error shows, where the server compiles it trimmed. */
  check(source: string, role: Role, field: Field, written = source): void {
    this.#report(this.#compiler.compile(source, role, !this.#stored.has(written)), role, written, field)
  }

  /** Declares it for the expressions that are checked later. */
  checkVariable(name: string, source: string, field: Field): void {
    this.#report(this.#compiler.declare(name, source, !this.#stored.has(source)), 'variable', source, field)
  }

  #report(compilation: Compilation, role: Role, written: string, field: Field): void {
    if (compilation.kind === 'program') return
    if (compilation.kind === 'unmodelled') return this.context.caveat(uncheckedCaveat(written, compilation.reason))
    const problem = this.#compiler.problemText(compilation, role)
    const caveat = syntaxCaveat(problem)
    if (caveat) this.context.caveat(caveat)
    if (compilation.kind === 'unplannable') field.report('InternalError', problem)
    else field.invalid(written, problem)
  }
}
