import type { JsonObject } from '../values/json.ts'
import { comparePaths, type Path } from '../values/path.ts'
import type { Release } from '../releases/release.ts'
import { decode, type Reader } from './decode.ts'
import { encode, throughStorage } from './encode.ts'
import type { ObjectMeta } from './generated/types/meta-v1.ts'
import { misfitText, reportedMisfit } from './misfit-text.ts'
import type { Shape } from './shape.ts'

/** A decoded object of any kind. */
export type KubeObject = { apiVersion?: string; kind?: string; metadata: ObjectMeta }

export interface Reading {
  object: KubeObject
  /** The fields that were dropped, in the order that the server names them. */
  unknown: Path[]
  problem?: { message: string; path: Path }
  /** Where it is known: the only parts of the object that may differ from the JSON. */
  altered?: ReadonlySet<unknown>
}

/** Carries a kind's objects between JSON, the form that its rules work on, and storage. None changes its argument. */
export interface Codec {
  decode(json: JsonObject, reader: Reader, release: Release): Reading
  /** The result may share parts with the object. */
  encode(object: KubeObject): JsonObject
  throughStorage(object: KubeObject): KubeObject
}

/** For a kind that the server holds in Go structs. */
export function structCodec(shape: Shape): Codec {
  return {
    decode(json, reader, release) {
      const { value, unknown, misfits, altered } = decode(json, shape, reader)
      const misfit = reportedMisfit(misfits, reader)
      const problem = misfit && { message: misfitText(misfit, shape, reader, release.since(35)), path: misfit.path }
      return { object: value as KubeObject, unknown: unknown.sort(comparePaths), problem, altered }
    },
    encode: (object) => encode(object, shape) as JsonObject,
    throughStorage: (object) => throughStorage(object, shape) as KubeObject,
  }
}
