// The names that `\p{…}` takes on the server. re2js knows more of them, and spells some otherwise.
import type { Release } from '../../releases/release.ts'
import { own } from '../../values/json.ts'

const CATEGORY = /^(C[cfos]?|L[lmotu]?|M[cen]?|N[dlo]?|P[cdefios]?|S[ckmo]?|Z[lps]?)$/

/** Those of Unicode 16 and 17, which the server's Go doesn't have. */
const NEWER_SCRIPTS = new Set(
  'Garay Gurung_Khema Kirat_Rai Ol_Onal Sunuwar Todhri Tulu_Tigalari Beria_Erfe Sidetic Tai_Yo Tolong_Siki Unknown'.split(
    ' ',
  ),
)

/** Unicode's long names for its categories, and a few names that came with them. */
const LONG_NAMES: Record<string, string> = {
  Ascii: 'Ascii',
  Assigned: 'Assigned',
  Cn: 'Cn',
  Lc: 'Lc',
  Casedletter: 'Lc',
  Closepunctuation: 'Pe',
  Combiningmark: 'M',
  Connectorpunctuation: 'Pc',
  Control: 'Cc',
  Currencysymbol: 'Sc',
  Dashpunctuation: 'Pd',
  Decimalnumber: 'Nd',
  Enclosingmark: 'Me',
  Finalpunctuation: 'Pf',
  Format: 'Cf',
  Initialpunctuation: 'Pi',
  Letter: 'L',
  Letternumber: 'Nl',
  Lineseparator: 'Zl',
  Lowercaseletter: 'Ll',
  Mark: 'M',
  Mathsymbol: 'Sm',
  Modifierletter: 'Lm',
  Modifiersymbol: 'Sk',
  Nonspacingmark: 'Mn',
  Number: 'N',
  Openpunctuation: 'Ps',
  Other: 'C',
  Otherletter: 'Lo',
  Othernumber: 'No',
  Otherpunctuation: 'Po',
  Othersymbol: 'So',
  Paragraphseparator: 'Zp',
  Privateuse: 'Co',
  Punctuation: 'P',
  Separator: 'Z',
  Spaceseparator: 'Zs',
  Spacingmark: 'Mc',
  Surrogate: 'Cs',
  Symbol: 'S',
  Titlecaseletter: 'Lt',
  Unassigned: 'Cn',
  Uppercaseletter: 'Lu',
  Cntrl: 'Cc',
  Digit: 'Nd',
  Punct: 'P',
}

function isScript(name: string): boolean {
  if (!/^\w+$/.test(name) || NEWER_SCRIPTS.has(name)) return false
  try {
    return new RegExp(`\\p{Script=${name}}`, 'u').unicode
  } catch {
    return false
  }
}

/** From 1.34 case and separators don't count. The server then no longer finds a script such as `Old_Italic`. */
function loosely(name: string): string {
  const letters = name.replace(/[ _-]/g, '')
  return letters.charAt(0).toUpperCase() + letters.slice(1).toLowerCase()
}

/** What re2js calls the class, if the server knows it. */
export function unicodeClass(written: string, release: Release): string | undefined {
  const name = release.since(34) ? loosely(written) : written
  if (name === 'Any' || CATEGORY.test(name) || isScript(name)) return name
  return release.since(34) ? own(LONG_NAMES, name) : undefined
}
