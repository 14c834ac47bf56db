// What the commands `review` and `upgrade` need of the engine.
export { countPhrases, untouchedNote } from '../explain/change.ts'
export { changeLines } from '../explain/review/change-lines.ts'
export { objectName } from '../explain/review/checked-object.ts'
export { review } from '../explain/review/index.ts'
export { APPLYING_VERBS } from '../explain/review/story.ts'
export type {
  CheckedObject,
  CheckOptions,
  FieldChange,
  Note,
  Review,
  ReviewedObject,
  SourceFile,
} from '../explain/review/types.ts'
export { upgrade } from '../explain/upgrade/index.ts'
export type { DatedDivergence, Upgrade, UpgradedObject } from '../explain/upgrade/types.ts'
export { takesOption, type StepOption } from '../scenario/verbs.ts'
export { groupBy } from '../values/lists.ts'
