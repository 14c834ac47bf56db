import type { Path } from '../../../../values/path.ts'

/** A mutation that can't be applied, in the server's words. The policy's failurePolicy decides what comes of it. */
export class PatchFailure extends Error {
  constructor(
    message: string,
    readonly atomicPaths?: Path[],
  ) {
    super(message)
  }
}
