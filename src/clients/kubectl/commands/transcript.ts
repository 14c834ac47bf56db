// Collects what a command sends and prints, and parts it by object.
import type { Address, Response } from '../../../server/request.ts'
import type { JsonObject } from '../../../values/json.ts'
import type { Problem } from '../../../yaml/documents.ts'
import { WHOLE_TEXT } from '../../attempt.ts'
import type { Attempt, Performed, Sent } from '../../call.ts'
import { addressKey } from '../../history.ts'
import { NotModelled, ServerError, type CommandError } from './failure.ts'

/** What the command did about one object. */
interface Part {
  address?: Address
  existing: JsonObject | null
  sent: Sent[]
  output: string
  errors: CommandError[]
}

function placeOf(offset: number, line: string): Pick<Problem, 'line' | 'column'> {
  const before = line.slice(0, offset).split('\n')
  return { line: before.length, column: (before.at(-1)?.length ?? 0) + 1 }
}

/** Parts that stored nothing are told as one. */
function merged(parts: Part[]): Part {
  const about = parts.length === 1 ? parts[0] : undefined
  return {
    address: about?.address,
    existing: about?.existing ?? null,
    sent: parts.flatMap(({ sent }) => sent),
    output: parts.map(({ output }) => output).join(''),
    errors: parts.flatMap(({ errors }) => errors),
  }
}

export class Transcript {
  /** Lines for standard error. */
  readonly remarks: string[] = []
  /** The server's warnings on reads. Those on writes are in their responses. */
  readonly #readWarnings = new Set<string>()
  readonly caveats = new Set<string>()
  editable: string | undefined
  isDryRun = false
  #firstRead: Response | undefined
  #part: Part = { existing: null, sent: [], output: '', errors: [] }
  readonly #parts = [this.#part]

  /** `line` is the command's text. */
  constructor(readonly line: string) {}

  /** What follows is about this object. */
  turnTo(address: Address, existing: JsonObject | null): void {
    const { address: last, sent } = this.#part
    const isRetry = last && addressKey(last) === addressKey(address) && sent.at(-1)?.response.refusal
    if (last && !isRetry) this.#parts.push((this.#part = { existing, sent: [], output: '', errors: [] }))
    Object.assign(this.#part, { address, existing })
  }

  /** For a command that read a subresource first: the whole object as it was. */
  replaceExisting(existing: JsonObject | null): void {
    this.#part.existing = existing
  }

  recordRead(response: Response): void {
    this.#firstRead ??= response
    for (const warning of response.warnings) this.#readWarnings.add(warning)
    for (const caveat of response.caveats) this.caveats.add(caveat)
  }

  record(sent: Sent): void {
    this.#part.sent.push(sent)
  }

  print(text: string): void {
    this.#part.output += text
  }

  fail(error: CommandError): void {
    this.#part.errors.push(error)
    if (error instanceof NotModelled) this.caveats.add(error.message)
  }

  get hasFailed(): boolean {
    return this.#parts.some(({ errors }) => errors.length > 0)
  }

  /** How many different warnings the server has sent. */
  get warningCount(): number {
    return new Set([...this.#readWarnings, ...this.#writeWarnings]).size
  }

  get #writeWarnings(): string[] {
    return this.#parts.flatMap(({ sent }) => sent.flatMap(({ response }) => response.warnings))
  }

  /** One result for each object that was written to or that failed, or one for all where nothing could be stored. */
  results(): Performed[] {
    const mayStore = !this.isDryRun && this.#parts.some(({ sent }) => sent.length > 0)
    const parts = mayStore
      ? this.#parts.filter((part) => part.sent.length + part.errors.length + part.output.length > 0)
      : [merged(this.#parts)]
    const isAlone = new Set(parts.flatMap(({ errors }) => errors.map(({ message }) => message))).size === 1
    const ofWrites = new Set(this.#writeWarnings)
    const ofWholeCommand = {
      remarks: this.remarks,
      notices: [...this.#readWarnings].filter((warning) => !ofWrites.has(warning)),
      caveats: [...this.caveats],
      editable: this.editable,
    }
    return parts.map((part, at) => ({ ...(at === 0 && ofWholeCommand), ...this.#resultOf(part, isAlone) }))
  }

  #resultOf(part: Part, isAlone: boolean): Performed {
    const { address, existing, sent, errors } = part
    const last = sent.findLast(({ response }) => !response.refusal)
    const texts = [...new Set(errors.map((error) => error.text(isAlone))), part.output.replace(/\n$/, '')]
    return {
      ...this.#verdictOf(part),
      message: texts.filter(Boolean).join('\n'),
      sent,
      source: WHOLE_TEXT,
      submitted: sent.at(-1)?.request.body ?? undefined,
      address,
      existing,
      current: last && !this.isDryRun ? (last.response.object ?? null) : existing,
    }
  }

  #verdictOf({ address, sent, errors }: Part): Pick<Attempt, 'code' | 'readOnly' | 'refusedRead' | 'problem'> {
    const response = sent.at(-1)?.response
    const error = errors[0]
    if (!error) {
      // The outcome of a delete that the server only tried is the object, which is still there.
      if (this.isDryRun && sent.at(-1)?.request.method !== 'DELETE') return { code: 200, readOnly: 'dry-run' }
      return response ? { code: response.code } : { code: 200, readOnly: 'read' }
    }
    if (response?.refusal) return { code: response.code }
    // A command of which only a later read was refused has no one HTTP code.
    if (error instanceof ServerError && error.preamble === undefined && (address || this.#firstRead?.code !== 200))
      return { code: error.refusal.status.code, refusedRead: error.refusal }
    const place = error.offset === undefined ? {} : placeOf(error.offset, this.line)
    return { code: 0, problem: { message: error.message, ...place } }
  }
}
