// Written by `npm run extract`.
import type { ObjectMeta } from './meta-v1.ts'
import type { EventSource, ObjectReference } from './core-v1.ts'

export type Event = { kind?: string; apiVersion?: string; metadata: ObjectMeta; eventTime?: string; series?: EventSeries; reportingController?: string; reportingInstance?: string; action?: string; reason?: string; regarding: ObjectReference; related?: ObjectReference; note?: string; type?: string; deprecatedSource: EventSource; deprecatedFirstTimestamp?: string; deprecatedLastTimestamp?: string; deprecatedCount?: number }
export type EventSeries = { count: number; lastObservedTime?: string }
