// For the page to check its own part of a scenario.
export * from '../scenario/form.ts'
