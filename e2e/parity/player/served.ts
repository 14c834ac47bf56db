import type { JsonObject } from '../../../src/values/json.ts'

/** An object as the real server returns it. */
export type Served = JsonObject & {
  apiVersion: string
  kind: string
  metadata: JsonObject & { name: string; namespace?: string; uid?: string; resourceVersion?: string }
}
