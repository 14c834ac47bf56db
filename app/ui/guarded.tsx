import { Component, type ReactNode } from 'react'

/** A part that may fail, or fail to load: then it says so, and the rest of the page goes on with the user's text. */
export class Guarded extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError = (): { hasFailed: boolean } => ({ hasFailed: true })

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children
    return (
      <p className="empty" role="alert">
        This part couldn't be shown.{' '}
        <button className="link" onClick={() => location.reload()}>
          Reload the page
        </button>
        ; your text stays.
      </p>
    )
  }
}
