import type { ReactNode } from 'react'
import { editView } from '../../state/scenario/edits.ts'
import { notify, useNotice } from '../../state/notices.ts'
import { useStore, useView } from '../../state/scenario/store.ts'
import { toggleTheme, useTheme } from '../../state/theme.ts'
import { withReleases } from '../../state/scenario/with-releases.ts'
import { DocsLink } from '../../ui/docs-link.tsx'
import { Icon } from '../../ui/icon.tsx'
import { onFirstUse } from '../../ui/on-first-use.tsx'
import { Popover } from '../../ui/popover.tsx'
import { changedSettings } from '../gates/changed-settings.ts'
import './header.css'
import { ReleaseSelect } from './release-options.tsx'
import { UndoButtons } from './undo-buttons.tsx'

const LessonList = onFirstUse(async () => (await import('../../lessons/list.tsx')).LessonList)
const ScenarioMenu = onFirstUse(async () => (await import('./scenario-menu.tsx')).ScenarioMenu)
const Share = onFirstUse(async () => (await import('../share/share.tsx')).Share)

function ReleasePicker(): ReactNode {
  const kubernetes = useStore(({ scenario }) => scenario.kubernetes)
  return (
    <label className="release">
      <span className="soft">Kubernetes</span>
      <ReleaseSelect
        kubernetes={kubernetes}
        onChange={(release) => withReleases(({ setRelease }) => setRelease('scenario', release))}
      />
    </label>
  )
}

function GatesButton(): ReactNode {
  const isOpen = useView('gates') ?? false
  const changed = useStore(({ scenario }) => changedSettings(scenario))
  return (
    <button
      id="gates-button"
      className="button"
      aria-expanded={isOpen}
      onClick={() => editView({ gates: !isOpen || undefined })}
    >
      Feature gates
      {changed > 0 && <span className="tag accent">{changed} changed</span>}
    </button>
  )
}

export function Header(): ReactNode {
  const isDark = useTheme((theme) => theme === 'dark')
  return (
    <header className="header">
      <h1>
        <img src="icon.svg" alt="" />
        kube-whatif
      </h1>
      <p className="tagline soft">What would the API server do with this write?</p>
      <UndoButtons />
      <div className="row header-settings">
        <ReleasePicker />
        <GatesButton />
      </div>
      <nav className="row header-menus" aria-label="Menus">
        <DocsLink page="page" className="button quiet">
          Manual
        </DocsLink>
        <DocsLink page="fidelity" className="button quiet">
          Fidelity
        </DocsLink>
        <Popover label="Lessons" name="Lessons" wide>
          <LessonList />
        </Popover>
        <Popover label="Scenario" name="Scenario">
          <ScenarioMenu />
        </Popover>
        <button className="button quiet" title="Switch the theme" onClick={toggleTheme}>
          <Icon name={isDark ? 'sun' : 'moon'} label={isDark ? 'Light theme' : 'Dark theme'} />
        </button>
      </nav>
      <div className="header-share">
        <Popover label="Share" name="Share" wide buttonClass="primary">
          <Share />
        </Popover>
      </div>
    </header>
  )
}

export function NoticeBar(): ReactNode {
  const notice = useNotice()
  if (!notice) return null
  const { tone, message, action } = notice
  return (
    <div className={`notice ${tone}`} role="alert">
      <Icon name={tone} tone={tone === 'error' ? 'bad' : ''} />
      <p>{message}</p>
      {action && (
        <button
          className="button small"
          onClick={() => {
            notify(undefined)
            action.run()
          }}
        >
          {action.label}
        </button>
      )}
      <button className="button quiet small push" onClick={() => notify(undefined)}>
        <Icon name="cross" label="Dismiss" />
      </button>
    </div>
  )
}
