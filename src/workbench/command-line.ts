// What the page needs to know of a command line without the engine.

/** Whether the text starts as a kubectl command does, past any comments and a copied prompt. */
export const looksLikeCommand = (text: string): boolean =>
  /^(?:\s|#[^\n]*\n)*(?:\$ +)?kubectl[ \t]+[a-z-]/.test(text.slice(0, 2000))
