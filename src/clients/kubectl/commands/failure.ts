// The ways in which a command ends badly.
import type { Refusal } from '../../../errors/refusal.ts'
import { refusalText } from '../terminal.ts'

/** Its message is what follows kubectl's `error: `. */
export class CommandError extends Error {
  /** Where in the command line the fault is, if it is in one word. */
  offset?: number

  /** What the terminal shows. Among several errors, kubectl leaves the prefix out. */
  text(isAlone: boolean): string {
    return isAlone ? `error: ${this.message}` : this.message
  }

  at(offset: number | undefined): this {
    this.offset ??= offset
    return this
  }
}

/** One of the few errors that kubectl prints with no prefix. */
export class BareError extends CommandError {
  override text(): string {
    return this.message
  }
}

/** The server's refusal, which kubectl prints in its own form, or else after `preamble` as a plain error. */
export class ServerError extends CommandError {
  constructor(
    readonly refusal: Refusal,
    readonly preamble?: string,
  ) {
    super(`${preamble ?? ''}${refusal.message}`)
  }

  override text(isAlone: boolean): string {
    if (this.preamble !== undefined) return super.text(isAlone)
    const { reason } = this.refusal.status
    return isAlone || reason !== 'Invalid'
      ? refusalText(this.refusal)
      : `Error from server (${reason}): ${this.message}`
  }
}

/** kubectl has it, and we don't. */
export class NotModelled extends CommandError {
  constructor(subject: string, advice = '') {
    super(`${subject} isn't modelled. ${advice}`.trim())
  }

  override text(): string {
    return `kube-whatif: ${this.message}`
  }
}
