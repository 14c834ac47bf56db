/** A patch that can't be computed or applied. `isMalformed` marks those that the server blames on the request. */
export class PatchError extends Error {
  constructor(
    message: string,
    readonly isMalformed = false,
  ) {
    super(message)
  }
}

/** A map or a list that the type lacks has changed, so nothing says how to merge it. */
export class UnknownFieldError extends PatchError {
  constructor(
    readonly field: string,
    /** The name of the Go type that lacks it. */
    readonly struct: string,
  ) {
    super(`unable to find api field "${field}"`)
  }
}
