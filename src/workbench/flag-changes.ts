// What the page's main thread needs to carry a scenario's flags to another release. It loads with the gates' list.
export { fitFlags, withBareNames } from '../explain/fit-flags.ts'
export { variedWithNotes } from '../explain/variant.ts'
export { apiSetting } from '../releases/api-settings.ts'

/** The switches that set every gate of a stage. */
export const STAGE_SWITCHES = ['AllAlpha', 'AllBeta']
