// Texts come from files and links of unknown origin, and a terminal would act on some of their characters.

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

/** All control characters but the line feed and the tab are spelt out. */
export const withoutControls = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, escaped)

/** So are those that break a line otherwise, or turn the direction of writing. */
export const harmless = (text: string): string =>
  withoutControls(text).replace(/[\p{Bidi_Control}\u2028\u2029]/gu, escaped)
