// What each type of Secret must hold.
import type { Field } from '../../errors/field.ts'
import { isObject } from '../../values/json.ts'
import type { Secret } from '../../schema/generated/types/core-v1.ts'
import { notA } from '../../schema/misfit-text.ts'
import { readJson } from '../../yaml/read-json.ts'

function jsonObjectProblem(base64: string): string | undefined {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
  const read = readJson(new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes))
  if ('syntaxError' in read) return read.syntaxError
  if (read.value === null || isObject(read.value)) return undefined
  return notA('map[string]interface {}', read.value)
}

function checkDockerConfig(content: string | undefined, field: Field): void {
  if (content === undefined) return field.required()
  field.invalid('<secret contents redacted>', jsonObjectProblem(content) ?? [])
}

export function checkContents({ metadata, type, data = {} }: Secret, root: Field): void {
  const entry = (key: string): Field => root.at('data').key(key)
  switch (type) {
    case 'kubernetes.io/service-account-token': {
      const key = 'kubernetes.io/service-account.name'
      if (!metadata.annotations?.[key]) root.at('metadata', 'annotations').key(key).required()
      break
    }
    case 'kubernetes.io/dockercfg':
    case 'kubernetes.io/dockerconfigjson': {
      const key = type.replace('kubernetes.io/', '.')
      checkDockerConfig(data[key], entry(key))
      break
    }
    case 'kubernetes.io/basic-auth':
      if (data.username === undefined && data.password === undefined)
        for (const key of ['username', 'password']) entry(key).required()
      break
    case 'kubernetes.io/ssh-auth':
      if (!data['ssh-privatekey']) entry('ssh-privatekey').required()
      break
    case 'kubernetes.io/tls':
      for (const key of ['tls.crt', 'tls.key']) if (data[key] === undefined) entry(key).required()
  }
}
