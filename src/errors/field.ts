import type { Release } from '../releases/release.ts'
import type { BadValue, ErrorType, FieldError } from './field-error.ts'
import { quote } from '../values/go-text.ts'
import type { Path } from '../values/path.ts'

/** A place in the object under validation. Errors reported on it collect in the list that all its relatives share. */
export class Field {
  private constructor(
    readonly release: Release,
    readonly errors: FieldError[],
    private readonly parent?: Field,
    /** The steps from its parent, as the server names them. */
    private readonly names: Path = [],
    /** The same steps as the object has them. */
    private readonly place: Path = names,
    private readonly isKey = false,
  ) {}

  static root(release: Release): Field {
    return new Field(release, [])
  }

  /** `field.at('ports', 0, 'name')` is `.ports[0].name`. */
  at(...steps: Path): Field {
    return steps.length > 0 ? new Field(this.release, this.errors, this, steps) : this
  }

  /** A map's entry: `data[key]`. */
  key(key: string): Field {
    const steps = [key]
    return new Field(this.release, this.errors, this, steps, steps, true)
  }

  /** A child that the server calls `name`, though it stands at `place` below this field. */
  alias(name: string, ...place: Path): Field {
    return new Field(this.release, this.errors, this, [name], place)
  }

  /** The same place with a list of errors of its own, to learn whether a check passes without reporting it. */
  aside(): Field {
    return new Field(this.release, [], this.parent, this.names, this.place, this.isKey)
  }

  get path(): Path {
    return [...(this.parent?.path ?? []), ...this.place]
  }

  toString(): string {
    let text = this.parent?.toString() ?? ''
    for (const name of this.names)
      if (this.isKey || typeof name === 'number') text += `[${name}]`
      else text += text ? `.${name}` : name
    return text
  }

  report(type: ErrorType, detail: string, shown?: { value: BadValue }): void {
    this.errors.push({
      type,
      field: this.parent ? this.toString() : '<nil>',
      path: this.path,
      detail,
      ...(shown && { shown }),
    })
  }

  required(detail = ''): void {
    this.report('FieldValueRequired', detail)
  }

  forbidden(detail: string): void {
    this.report('FieldValueForbidden', detail)
  }

  /** One error for each detail, so a check's list of problems can be passed as it is. */
  invalid(value: BadValue, details: string | readonly string[]): void {
    if (typeof details !== 'string' && details.length === 0) return
    for (const detail of typeof details === 'string' ? [details] : details)
      this.report('FieldValueInvalid', detail, { value })
  }

  duplicate(value: BadValue, detail = ''): void {
    this.report('FieldValueDuplicate', detail, { value })
  }

  notFound(value: BadValue): void {
    this.report('FieldValueNotFound', '', { value })
  }

  unsupported(value: BadValue, supported: readonly string[]): void {
    const detail = supported.length > 0 ? `supported values: ${supported.map(quote).join(', ')}` : ''
    this.report('FieldValueNotSupported', detail, { value })
  }

  /** Reports a value that isn't among the supported ones. An absent text counts as empty. */
  oneOf(value: string | undefined, supported: readonly string[]): void {
    if (!supported.includes(value ?? '')) this.unsupported(value ?? '', supported)
  }

  tooLong(limit: number): void {
    const unit = limit === 1 && this.release.since(34) ? 'byte' : 'bytes'
    this.report(
      'FieldValueTooLong',
      `${this.release.since(32) ? 'may not be more than' : 'must have at most'} ${limit} ${unit}`,
    )
  }

  tooMany(count: number, limit: number): void {
    const unit = limit === 1 && this.release.since(34) ? 'item' : 'items'
    this.report('FieldValueTooMany', `must have at most ${limit} ${unit}`, { value: count })
  }
}
