import type { Container } from '../../../../schema/generated/types/core-v1.ts'

/** Whether a name fits a pattern in which `*` stands for any text. */
function fits(name: string, pattern: string): boolean {
  const [first = '', ...others] = pattern.split('*')
  const last = others.pop()
  if (last === undefined) return name === pattern
  if (!name.startsWith(first)) return false
  let at = first.length
  for (const part of others) {
    const found = name.indexOf(part, at)
    if (found === -1) return false
    at = found + part.length
  }
  return name.slice(at).endsWith(last)
}

/** Those that `--containers` names. */
export const containersNamed = (containers: Container[] = [], pattern = '*'): Container[] =>
  containers.filter(({ name }) => fits(name, pattern))
