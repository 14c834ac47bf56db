/** The little that the tests need of a browser, whichever protocol drives it. */
export interface Tab {
  goto(url: string): Promise<void>
  /** The value of a JavaScript expression in the page. */
  evaluate(expression: string): Promise<unknown>
  click(point: { x: number; y: number }): Promise<void>
  /** Presses a key for each character, wherever the focus is. */
  type(text: string): Promise<void>
  /** The text of an element inside the page's first iframe. */
  textInFrame(selector: string): Promise<string>
  close(): Promise<void>
}
