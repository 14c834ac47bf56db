declare module 'virtual:field-docs' {
  /** For each API group, the documentation by type (`v1.Service`) and field. */
  const groups: Record<string, () => Promise<{ default: Record<string, Record<string, string>> }>>
  export default groups
}
