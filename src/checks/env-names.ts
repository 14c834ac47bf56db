import { patternProblem } from './names.ts'

/** The older rule for the name of an environment variable, which kubectl still goes by. */
export function strictEnvName(name: string): string[] {
  const rule = `a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit`
  if (name === '.' || name === '..') return [`must not be '${name}'`]
  return [
    ...(/^[-._a-zA-Z][-._a-zA-Z0-9]*$/.test(name)
      ? []
      : [patternProblem(rule, '[-._a-zA-Z][-._a-zA-Z0-9]*', 'my.env-name', 'MY_ENV.NAME', 'MyEnvName1')]),
    ...(name.startsWith('..') ? [`must not start with '..'`] : []),
  ]
}
