/** A patch that can't be computed or applied. `isMalformed` marks those that the server blames on the request. */
export class PatchError extends Error {
  constructor(
    message: string,
    readonly isMalformed = false,
  ) {
    super(message)
  }
}
