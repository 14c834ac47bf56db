// What an expression may name and call.
import type { Release } from '../../releases/release.ts'
import type { Overload } from '../library/overload.ts'
import type { Type } from './types.ts'
import type { Struct } from './values.ts'

export interface Environment {
  release: Release
  /** A server takes a new expression only if the release before it could run it too. A stored one has every library. */
  isNew?: boolean
  /** A name may have dots: `authorizer.requestResource`. */
  variables: ReadonlyMap<string, Type>
  /** They take the place of any library function of the same name. */
  functions?: readonly Overload[]
  /** The type that `Name{…}` builds, if there is one. */
  structType?(name: string): Type | undefined
  /** The value that `Name{…}` starts from. A plain struct without it. */
  newStruct?(name: string): Struct
  /** Any type is accepted without it. */
  acceptsResult?(type: Type): boolean
  /** With `false`, a call to one of Kubernetes' own libraries costs 1 whatever it does. */
  strictCosts?: boolean
}

/** The minor release whose libraries are on offer. */
export const librariesOf = ({ release, isNew }: Pick<Environment, 'release' | 'isNew'>): number =>
  isNew && release.since(29) ? release.minor - 1 : release.minor
