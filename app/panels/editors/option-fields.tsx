// The sorts of control that a step's options are made of. An empty one sets nothing.
import { useState, type ReactNode } from 'react'
import { Field } from '../../ui/field.tsx'

export const Choices = ({ values }: { values: readonly (string | number | undefined)[] }): ReactNode =>
  [...new Set(values)].map((value) => value !== undefined && value !== '' && <option key={value}>{value}</option>)

export interface Suggestion {
  label: string
  isInForce: boolean
  take: () => void
}

interface TextProps {
  label: string
  value: string | undefined
  placeholder: string
  help?: string
  suggestions?: Suggestion[]
  onChange: (value: string | undefined) => void
}

export function TextOption({ label, value = '', placeholder, help, suggestions = [], onChange }: TextProps): ReactNode {
  return (
    <div className="text-option">
      <Field label={label} help={help}>
        <input
          className="input"
          value={value}
          placeholder={placeholder}
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => onChange(target.value || undefined)}
        />
      </Field>
      {suggestions.length > 0 && (
        <div className="row">
          {suggestions.map((suggestion) => (
            <button
              key={suggestion.label}
              className="button small"
              aria-pressed={suggestion.isInForce}
              onClick={suggestion.take}
            >
              {suggestion.label}
            </button>
          ))}
        </div>
      )}
    </div>
  )
}

interface ListProps extends Pick<TextProps, 'label' | 'placeholder' | 'help'> {
  values: string[] | undefined
  separator: ', ' | ' '
  onChange: (values: string[] | undefined) => void
}

/** What is being typed stays as it is, for as long as it means the same list. */
export function ListOption({ values = [], separator, onChange, ...props }: ListProps): ReactNode {
  const [typed, setTyped] = useState('')
  const itemsOf = (text: string): string[] => text.split(separator.charAt(0)).flatMap((item) => item.trim() || [])
  const text = values.join(separator)
  const edit = (next = ''): void => {
    const items = itemsOf(next)
    setTyped(next)
    onChange(items.length > 0 ? items : undefined)
  }
  return <TextOption {...props} value={itemsOf(typed).join(separator) === text ? typed : text} onChange={edit} />
}

interface SwitchProps {
  label: string
  isOn: boolean | undefined
  onChange: (isOn: true | undefined) => void
}

export function SwitchOption({ label, isOn = false, onChange }: SwitchProps): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={isOn} onChange={() => onChange(!isOn || undefined)} />
      {label}
    </label>
  )
}
