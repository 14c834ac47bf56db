import type { Container } from '../../../../schema/generated/types/core-v1.ts'

/** Whether a name fits a pattern in which `*` stands for any text. kubectl lets the pattern start anywhere in the name. */
function fits(name: string, pattern: string): boolean {
  if (!pattern.includes('*')) return name === pattern
  const parts = pattern.split('*')
  const last = parts.pop() ?? ''
  let at = 0
  for (const part of parts) {
    const found = name.indexOf(part, at)
    if (found === -1) return false
    at = found + part.length
  }
  return name.slice(at).endsWith(last)
}

/** Those that `--containers` names. */
export const containersNamed = (containers: Container[] = [], pattern = '*'): Container[] =>
  containers.filter(({ name }) => fits(name, pattern))
