// The ways to make a CEL expression of each type. `‹int›` is a hole for an expression, and `‹~uri›` one for a sample text.
// `‹x:int›` is the body of a macro whose variable `x` is an int: `‹x:int bool›` gives a bool.

export type CelType =
  | 'bool'
  | 'int'
  | 'uint'
  | 'double'
  | 'string'
  | 'bytes'
  | 'duration'
  | 'timestamp'
  | 'ints'
  | 'strings'
  | 'doubles'
  | 'map'
  | 'optional'
  | 'url'
  | 'ip'
  | 'cidr'
  | 'quantity'
  | 'semver'
  | 'format'

export type Productions = Partial<Record<CelType, string[]>>

const each = (choices: string, make: (choice: string) => string): string[] => choices.split(' ').map(make)
const ORDERED = 'int uint double string bytes duration timestamp bool'
const TIME_PARTS = 'FullYear Month DayOfYear DayOfMonth Date DayOfWeek Hours Minutes Seconds Milliseconds'

const STANDARD: Productions = {
  bool: [
    '(‹bool› && ‹bool›)',
    '(‹bool› || ‹bool›)',
    '!(‹bool›)',
    'bool(‹~number›)',
    ...each(ORDERED, (type) => `(‹${type}› < ‹${type}›)`),
    ...each('int double string ints strings map url duration', (type) => `(‹${type}› == ‹${type}›)`),
    ...each('string timestamp strings', (type) => `(‹${type}› != ‹${type}›)`),
    '(‹int› in ‹ints›)',
    '(‹string› in ‹strings›)',
    '(‹string› in ‹map›)',
    "(‹string› in ['a', 'web'])",
    'has(‹map›.a)',
    ...each('contains startsWith endsWith', (name) => `‹string›.${name}(‹string›)`),
    '‹string›.matches(‹~pattern›)',
    'isURL(‹~uri›)',
    '‹ints›.isSorted()',
    '‹strings›.isSorted()',
    '‹doubles›.isSorted()',
    ...each('all exists exists_one', (macro) => `‹ints›.${macro}(x, ‹x:int bool›)`),
    '‹strings›.all(s, ‹s:string bool›)',
    '‹map›.exists_one(s, s.size() > 1)',
    '(type(‹int›) == int)',
  ],
  int: [
    ...each('+ - * / %', (operator) => `(‹int› ${operator} ‹int›)`),
    '-(‹int›)',
    '(‹bool› ? ‹int› : ‹int›)',
    ...each('string bytes ints map', (type) => `size(‹${type}›)`),
    '‹strings›.size()',
    ...each('uint double ~number timestamp duration', (type) => `int(‹${type}›)`),
    '‹ints›[‹int›]',
    '‹ints›[0]',
    '‹map›[‹string›]',
    '‹map›.a',
    '(‹bool› ? ‹map› : ‹map›).a',
    ...each('indexOf lastIndexOf', (name) => `‹string›.${name}(‹string›)`),
    ...each('indexOf lastIndexOf', (name) => `‹string›.${name}(‹string›, ‹int›)`),
    '‹ints›.indexOf(‹int›)',
    '‹strings›.lastIndexOf(‹string›)',
    ...each('sum min max', (name) => `‹ints›.${name}()`),
    ...each('Hours Milliseconds', (part) => `‹duration›.get${part}()`),
    '‹timestamp›.getDayOfYear()',
    ...each(TIME_PARTS, (part) => `‹timestamp›.get${part}(‹~zone›)`),
  ],
  uint: [
    ...each('+ - * / %', (operator) => `(‹uint› ${operator} ‹uint›)`),
    ...each('int double ~number', (type) => `uint(‹${type}›)`),
  ],
  double: [
    ...each('+ - * /', (operator) => `(‹double› ${operator} ‹double›)`),
    '-(‹double›)',
    ...each('int uint ~number', (type) => `double(‹${type}›)`),
    ...each('sum min max', (name) => `‹doubles›.${name}()`),
  ],
  string: [
    '(‹string› + ‹string›)',
    '(‹bool› ? ‹string› : ‹string›)',
    '‹strings›[‹int›]',
    '‹strings›.min()',
    ...each('int uint double bytes duration timestamp bool string', (type) => `string(‹${type}›)`),
    ...each('lowerAscii upperAscii trim', (name) => `‹string›.${name}()`),
    '‹string›.charAt(‹int›)',
    '‹string›.substring(‹int›)',
    '‹string›.substring(‹int›, ‹int›)',
    '‹string›.replace(‹string›, ‹string›)',
    '‹string›.replace(‹string›, ‹string›, ‹int›)',
    '‹strings›.join()',
    '‹strings›.join(‹string›)',
    '‹string›.find(‹~pattern›)',
    ...each('Scheme Host Hostname Port EscapedPath', (part) => `‹url›.get${part}()`),
  ],
  bytes: ['bytes(‹string›)', '(‹bytes› + ‹bytes›)'],
  duration: [
    'duration(‹~duration›)',
    '(‹duration› + ‹duration›)',
    '(‹duration› - ‹duration›)',
    '(‹timestamp› - ‹timestamp›)',
    '[‹duration›, ‹duration›].sum()',
  ],
  timestamp: ['timestamp(‹~datetime›)', 'timestamp(‹int›)', '(‹timestamp› + ‹duration›)', '(‹timestamp› - ‹duration›)'],
  ints: [
    '[‹int›, ‹int›]',
    '(‹ints› + ‹ints›)',
    '‹ints›.filter(x, ‹x:int bool›)',
    '‹strings›.map(s, ‹s:string int›)',
    '‹ints›.map(x, ‹x:int bool›, ‹x:int int›)',
  ],
  strings: [
    '[‹string›]',
    '(‹strings› + ‹strings›)',
    '‹string›.split(‹string›)',
    '‹string›.split(‹string›, ‹int›)',
    '‹string›.findAll(‹~pattern›)',
    '‹string›.findAll(‹~pattern›, ‹int›)',
    '‹ints›.map(x, ‹x:int string›)',
    "‹url›.getQuery()['x']",
  ],
  doubles: ['[‹double›, ‹double›]'],
  map: ["{'a': ‹int›}", '{‹string›: ‹int›}'],
  url: ['url(‹~uri›)'],
}

const OPTIONALS_AND_QUANTITIES: Productions = {
  bool: [
    '(‹int› <= ‹double›)',
    '(‹uint› > ‹int›)',
    '(‹double› >= ‹uint›)',
    'matches(‹string›, ‹~pattern›)',
    '‹optional›.hasValue()',
    '(‹optional› == ‹optional›)',
    'isQuantity(‹~quantity›)',
    '‹quantity›.isInteger()',
    '‹quantity›.isLessThan(‹quantity›)',
    '(‹quantity› == ‹quantity›)',
  ],
  int: [
    '‹optional›.value()',
    '‹optional›.orValue(‹int›)',
    '‹quantity›.asInteger()',
    'sign(‹quantity›)',
    '‹quantity›.compareTo(‹quantity›)',
  ],
  double: ['‹quantity›.asApproximateFloat()'],
  ints: ['[?‹optional›, ‹int›]'],
  map: ["{?'a': ‹optional›}"],
  optional: [
    'optional.of(‹int›)',
    'optional.ofNonZeroValue(‹int›)',
    '‹map›.?a',
    '‹map›[?‹string›]',
    '‹ints›[?‹int›]',
    '‹optional›.or(‹optional›)',
    '‹optional›.optMap(x, ‹x:int int›)',
    '‹optional›.optFlatMap(x, ‹x:int optional›)',
    'optional.of(‹map›).a',
  ],
  quantity: [
    'quantity(‹~quantity›)',
    ...each('add sub', (name) => `‹quantity›.${name}(‹quantity›)`),
    '‹quantity›.add(‹int›)',
  ],
}

const SETS_AND_FORMATTING: Productions = {
  bool: [
    ...each('contains equivalent', (name) => `sets.${name}(‹ints›, ‹ints›)`),
    'sets.intersects(‹strings›, ‹strings›)',
  ],
  string: [
    'strings.quote(‹string›)',
    ...each('%f %.0f %.2f %.20f %e %.15e %s', (clause) => `'${clause}'.format([‹double›])`),
    "'%d %x %o %b'.format([‹int›, ‹int›, ‹uint›, ‹int›])",
    "'%X%%'.format([‹string›])",
    ...each('strings doubles map duration timestamp', (type) => `'%s'.format([‹${type}›])`),
  ],
}

const NETWORK: Productions = {
  bool: [
    'isIP(‹~ip›)',
    'isCIDR(‹~cidr›)',
    'ip.isCanonical(‹~ip›)',
    '(‹ip› == ‹ip›)',
    '(‹cidr› != ‹cidr›)',
    ...each('Unspecified Loopback LinkLocalMulticast LinkLocalUnicast GlobalUnicast', (name) => `‹ip›.is${name}()`),
    ...each('ip ~ip', (type) => `‹cidr›.containsIP(‹${type}›)`),
    ...each('cidr ~cidr', (type) => `‹cidr›.containsCIDR(‹${type}›)`),
  ],
  int: ['‹ip›.family()', '‹cidr›.prefixLength()'],
  string: ['string(‹ip›)', 'string(‹cidr›)'],
  ip: ['ip(‹~ip›)', '‹cidr›.ip()'],
  cidr: ['cidr(‹~cidr›)', '‹cidr›.masked()'],
}

const NAMED_FORMATS: Productions = {
  strings: [
    '‹format›.validate(‹~name›).orValue([])',
    ...each('uri uuid byte date datetime', (name) => `format.${name}().validate(‹~${name}›).orValue([])`),
  ],
  bool: ['format.named(‹string›).hasValue()', '(‹format› == ‹format›)'],
  format: each(
    'dns1123Label dns1123Subdomain dns1035Label qualifiedName dns1123LabelPrefix dns1123SubdomainPrefix dns1035LabelPrefix labelValue',
    (name) => `format.${name}()`,
  ),
}

const TWO_VARIABLES: Productions = {
  bool: ['‹ints›.all(i, x, i < x || ‹x:int bool›)', '‹map›.existsOne(s, x, x > s.size())'],
  ints: ['‹strings›.transformList(x, s, ‹x:int int›)', '‹ints›.transformList(i, x, i > 0, ‹x:int int›)'],
  map: ['‹map›.transformMap(s, x, x / 2)', '‹strings›.transformMapEntry(x, s, {s: x})'],
}

const SEMVER: Productions = {
  bool: [
    'isSemver(‹~semver›)',
    'isSemver(‹~semver›, ‹bool›)',
    '‹semver›.isGreaterThan(‹semver›)',
    '(‹semver› == ‹semver›)',
  ],
  int: [...each('major minor patch', (name) => `‹semver›.${name}()`), '‹semver›.compareTo(‹semver›)'],
  optional: ['‹ints›.first()', '‹ints›.last()'],
  ints: ['optional.unwrap([‹optional›, ‹optional›])'],
  semver: ['semver(‹~semver›)', 'semver(‹~semver›, true)'],
}

const LIST_EXTENSIONS: Productions = {
  ints: [
    ...each('sort distinct reverse', (name) => `‹ints›.${name}()`),
    '‹ints›.slice(‹int›, ‹int›)',
    '‹ints›.slice(0, 1)',
    '[‹ints›, ‹ints›].flatten()',
    'lists.range(‹int› % 9)',
    'lists.range(3)',
    '‹ints›.sortBy(x, ‹x:int int›)',
  ],
  strings: [...each('sort distinct', (name) => `‹strings›.${name}()`), '‹strings›.sortBy(s, ‹s:string string›)'],
}

/** By the release whose stored rules may first use them. */
export const LIBRARIES: { since: number; productions: Productions }[] = [
  { since: 24, productions: STANDARD },
  { since: 28, productions: OPTIONALS_AND_QUANTITIES },
  { since: 29, productions: SETS_AND_FORMATTING },
  { since: 30, productions: NETWORK },
  { since: 31, productions: NAMED_FORMATS },
  { since: 32, productions: TWO_VARIABLES },
  { since: 33, productions: SEMVER },
  { since: 34, productions: LIST_EXTENSIONS },
]
