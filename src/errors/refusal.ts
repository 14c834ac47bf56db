// The server's ways of saying no.
import type { Release } from '../releases/release.ts'
import { aggregate, errorBody, errorText, type FieldError } from './field-error.ts'
import { quote } from '../values/go-text.ts'
import type { Path } from '../values/path.ts'

export interface Cause {
  reason?: string
  message?: string
  field?: string
}

/** The body of a refusal. */
export interface Status {
  kind: 'Status'
  apiVersion: 'v1'
  metadata: Record<string, never>
  status: 'Failure'
  message: string
  reason?: string
  details?: { name?: string; group?: string; kind?: string; causes?: Cause[] }
  code: number
}

/** Thrown by any stage to end the request. It is no `Error`: a stack trace would cost more than a GET that finds nothing. */
export class Refusal {
  readonly status: Status
  /** The places in the object that it is about, where its causes don't say. */
  paths: Path[] = []
  /** What the server knew and didn't tell. */
  hiddenCause?: string

  constructor(
    code: number,
    reason: string | undefined,
    readonly message: string,
    details?: Status['details'],
    readonly errors: FieldError[] = [],
  ) {
    this.status = {
      kind: 'Status',
      apiVersion: 'v1',
      metadata: {},
      status: 'Failure',
      message,
      ...(reason && { reason }),
      ...(details && { details }),
      code,
    }
  }

  at(...paths: Path[]): this {
    this.paths = paths
    return this
  }
}

/** What a refusal is about. `group` is empty for the core group. */
export interface Subject {
  group: string
  kind: string
  plural: string
  name: string
}

const qualified = (noun: string, group: string): string => (group ? `${noun}.${group}` : noun)
const named = ({ plural, group, name }: Subject): string => `${qualified(plural, group)} ${quote(name)}`
const detailsOf = ({ name, group }: Subject, kind: string): Status['details'] => ({
  ...(name && { name }),
  ...(group && { group }),
  ...(kind && { kind }),
})

export function invalid(subject: Subject, errors: FieldError[], release: Release): Refusal {
  const causes = errors.map((error) => ({ reason: error.type, message: errorBody(error, release), field: error.field }))
  const message = `${qualified(subject.kind, subject.group)} ${quote(subject.name)} is invalid: ${aggregate(errors.map((error) => errorText(error, release)))}`
  return new Refusal(422, 'Invalid', message, { ...detailsOf(subject, subject.kind), causes }, errors)
}

export const badRequest = (message: string): Refusal => new Refusal(400, 'BadRequest', message)

export const notFound = (subject: Subject): Refusal =>
  new Refusal(404, 'NotFound', `${named(subject)} not found`, detailsOf(subject, subject.plural))

export const alreadyExists = (subject: Subject, prefix = ''): Refusal =>
  new Refusal(409, 'AlreadyExists', `${prefix}${named(subject)} already exists`, detailsOf(subject, subject.plural))

export const conflict = (subject: Subject, why: string): Refusal =>
  new Refusal(
    409,
    'Conflict',
    `Operation cannot be fulfilled on ${named(subject)}: ${why}`,
    detailsOf(subject, subject.plural),
  )

export function forbidden(subject: Subject, why: string, causes?: Cause[]): Refusal {
  const what = subject.name ? named(subject) : qualified(subject.plural, subject.group)
  return new Refusal(403, 'Forbidden', `${what} is forbidden: ${why}`, {
    ...detailsOf(subject, subject.plural),
    ...(causes && { causes }),
  })
}

export const internalError = (why: string): Refusal =>
  new Refusal(500, 'InternalError', `Internal error occurred: ${why}`, { causes: [{ message: why }] })

/** An error that the server never meant for a client: 500, with no reason. */
export const unexpected = (message: string): Refusal => new Refusal(500, undefined, message)
