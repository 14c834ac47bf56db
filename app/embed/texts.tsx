// The two texts of an embed. Each is plain markup until the reader wants to edit it.
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react'
import { VERB_TABLE, VERBS, type Finding, type Place, type Verb } from '../../src/workbench/light.ts'
import { Editor } from '../editor/editor.tsx'
import { register, reveal, type EditorName } from '../editor/handle.ts'
import { optionTags } from '../panels/editors/option-tags.ts'
import { editStep, withVerb } from '../state/scenario/edits.ts'
import { firstChangedLine } from '../state/scenario/first-change.ts'
import { isConcealed, useStore } from '../state/scenario/store.ts'
import { currentStep } from '../state/scenario/view.ts'
import { YamlText } from '../ui/yaml-text.tsx'

const NO_FINDINGS: Finding[] = []
const MOST_LINES = 2000

const placeAt = (line: number, column: number): Place => ({ line, column, endLine: line, endColumn: column })

interface ListingProps {
  name: EditorName
  text: string
  findings: Finding[]
  startLine: number | undefined
  onEdit?: (place: Place) => void
}

function Listing({ name, text, findings, startLine = 1, onEdit }: ListingProps): ReactNode {
  const listing = useRef<HTMLPreElement>(null)
  const [pointed, setPointed] = useState<number>()
  const lines = text.replace(/\n$/, '').split('\n')
  const faulty = new Set(
    findings.flatMap(({ sort, places }) => (sort === 'error' ? places.map(({ line }) => line) : [])),
  )
  const [firstFaulty] = faulty
  // Not scrollIntoView, which would scroll the host's page too.
  const scrollTo = (line: number): void => {
    const box = listing.current
    const row = box?.children[line - 1]
    if (box && row instanceof HTMLElement) box.scrollTop = row.offsetTop - box.clientHeight / 2
  }
  useEffect(() => scrollTo(firstFaulty ?? startLine), [firstFaulty, startLine])
  useEffect(() => {
    return register(name, {
      reveal({ line }) {
        setPointed(line)
        scrollTo(line)
        listing.current?.focus()
      },
    })
  }, [name])
  const edit = ({ target }: MouseEvent): void => {
    const row = target instanceof Element ? target.closest<HTMLElement>('[data-line]') : null
    const line = Number(row?.dataset.line ?? lines.length)
    // A drag selects text to copy.
    if (getSelection()?.isCollapsed !== false) onEdit?.(placeAt(line, (lines[line - 1] ?? '').length + 1))
  }
  return (
    <pre ref={listing} className={onEdit ? 'listing editable' : 'listing'} tabIndex={0} onClick={edit}>
      {lines.slice(0, MOST_LINES).map((line, at) => (
        <span
          key={at}
          data-line={at + 1}
          className={faulty.has(at + 1) ? 'faulty' : at + 1 === pointed ? 'pointed' : ''}
        >
          <YamlText text={line} />
          {'\n'}
        </span>
      ))}
      {lines.length > MOST_LINES && `… and ${lines.length - MOST_LINES} more lines`}
    </pre>
  )
}

const SENDING_VERBS = VERBS.filter((verb) => VERB_TABLE[verb].client !== 'storage')

/** A task may be solved by any verb, so its reader can pick one. */
function VerbPicker({ verb, index }: { verb: Verb; index: number }): ReactNode {
  return (
    <select
      className="input"
      aria-label="Verb"
      value={verb}
      onChange={({ target }) => editStep(index, withVerb(SENDING_VERBS[target.selectedIndex] ?? verb))}
    >
      {SENDING_VERBS.map((one) => (
        <option key={one} value={one}>
          {VERB_TABLE[one].label}
        </option>
      ))}
    </select>
  )
}

function Text({ name, index, onEdit }: { name: EditorName; index: number; onEdit?: () => void }): ReactNode {
  const step = useStore(({ scenario }) => scenario.steps[index])
  const opened = useStore((state) => state.opened)
  const found = useStore((state) =>
    isConcealed(state, index) ? undefined : state.latest?.report.steps[index]?.findings,
  )
  const startLine = useStore(({ scenario }) => firstChangedLine(scenario))
  const [caret, setCaret] = useState<Place>()
  useEffect(() => caret && reveal(name, caret), [name, caret])
  if (!step) return null
  const props = { name, startLine, text: step.submitted, findings: found?.length ? found : NO_FINDINGS }
  const edit = (place: Place): void => {
    setCaret(place)
    onEdit?.()
  }
  return (
    <section className="pane" aria-label={name}>
      <div className="bar">
        <h2>{name}</h2>
        {step.task && onEdit ? (
          <VerbPicker verb={step.verb} index={index} />
        ) : (
          <span className="soft">{VERB_TABLE[step.verb].label}</span>
        )}
        {optionTags(step).map((tag) => (
          <span key={tag} className="tag accent option-tag">
            {tag}
          </span>
        ))}
        {onEdit && !caret && (
          <button className="button quiet small push" aria-label={`Edit ${name}`} onClick={() => edit(placeAt(1, 1))}>
            Edit
          </button>
        )}
      </div>
      {caret ? (
        <Editor
          {...props}
          language={VERB_TABLE[step.verb].takes === 'command' ? 'kubectl' : 'yaml'}
          identity={`${opened}/${index}`}
          placeholder=""
          onChange={(submitted) => editStep(index, { submitted })}
        />
      ) : (
        <Listing key={index} {...props} onEdit={onEdit && edit} />
      )}
    </section>
  )
}

/** Without `onEdit` they are read-only. In a longer story the timeline leads to the earlier texts. */
export function Texts({ onEdit }: { onEdit?: () => void }): ReactNode {
  const current = useStore(({ scenario }) => currentStep(scenario))
  return (
    <div className="embed-texts">
      {current === 1 && <Text name="Existing" index={0} onEdit={onEdit} />}
      <Text name="Submitted" index={current} onEdit={onEdit} />
    </div>
  )
}
