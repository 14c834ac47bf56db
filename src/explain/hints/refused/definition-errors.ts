// Why a CRD is refused, where JSON Schema or CEL elsewhere would allow the same.
import type { FieldError } from '../../../errors/field-error.ts'
import { code, named } from '../../words.ts'
import type { Wordings } from './wordings.ts'

/** The field of the custom resource whose schema an error is about. */
function described({ field }: FieldError): string {
  const names = [...field.matchAll(/\.properties\[([^\]]*)\]/g)].map(([, name]) => name!)
  return names.length > 0 ? named(names) : 'the top level'
}

export const DEFINITION_ERRORS: Wordings = [
  [
    /uniqueItems cannot be set/,
    (_, error) =>
      `To keep the items of ${described(error)} apart, write \`x-kubernetes-list-type: set\` in place of \`uniqueItems\`; for objects, \`map\` with \`x-kubernetes-list-map-keys\`.`,
  ],
  [
    /additionalProperties and properties are mutual/,
    (_, error) =>
      `In a CRD, ${described(error)} is either an object with named fields or a map. Take \`additionalProperties\` out: fields that aren't declared are pruned anyway, unless you set \`x-kubernetes-preserve-unknown-fields: true\`.`,
  ],
  [
    /properties\[([^\]]*)\]\.default: this property is in x-kubernetes-list-map-keys/,
    (_, __, [, key]) =>
      `Items of a map list are told apart by their keys, so none may lack ${code(key!)}. Add it to the item's \`required\`, or give it a \`default\`.`,
  ],
  [
    /\.default: must not have unknown fields/,
    (_, error) =>
      `The default of ${described(error)} holds a field that would be pruned at once. Declare it there, or take it out of the default.`,
  ],
  [
    /openAPIV3Schema\S*\.default(?:\.(\S+): $|\S*: .*(?:in body|supported values|failed rule))/,
    (_, error, [, missing]) =>
      `The default of ${described(error)} must itself pass that field's schema, as it is written. ${missing ? `It lacks the required ${code(missing)}: put that into the default.` : 'Change the default or the schema.'}`,
  ],
  [
    /^spec\.preserveUnknownFields: /,
    'In apiextensions.k8s.io/v1 pruning and defaults need `spec.preserveUnknownFields: false`. Write that, also over a `true` left from v1beta1, and set `x-kubernetes-preserve-unknown-fields: true` on the objects that may hold anything.',
  ],
  [
    /\$ref is not supported|(definitions|dependencies|patternProperties|additionalItems) (is|are) not supported/,
    (_, error) =>
      `A CRD takes only a part of JSON Schema. Write the schema of ${described(error)} out in place; a map takes \`additionalProperties\`, a condition a CEL rule, and a recursive part \`x-kubernetes-preserve-unknown-fields: true\`.`,
  ],
  [
    /to be structural|because it is defined in|must not be specified in a nested context/,
    (_, error) =>
      `\`anyOf\`, \`oneOf\`, \`allOf\` and \`not\` may only add checks. Declare the type, default and fields of ${described(error)} outside them; for a number or text, set \`x-kubernetes-int-or-string: true\`.`,
  ],
  [
    /must not specify anything other than name and generateName/,
    'The server checks `metadata` itself. Leave only `type: object` in its schema, and checks of `name` if you need them.',
  ],
  [
    /openAPIV3Schema: (schemas are required)?$/,
    'In apiextensions.k8s.io/v1 each version needs `schema.openAPIV3Schema`. The least is `type: object` with `x-kubernetes-preserve-unknown-fields: true`.',
  ],
  [
    /openAPIV3Schema\S*\.items: must be specified/,
    (_, error) => `${described(error)} is an array, so its schema needs \`items\` with a \`type\`.`,
  ],
  [
    /openAPIV3Schema\S*\.type: supported values/,
    (_, error) =>
      `${described(error)} needs one of JSON Schema's own type names: \`integer\` or \`number\` for numbers, \`boolean\`, \`array\` for a list and \`object\` for a map. For null, add \`nullable: true\`.`,
  ],
  [
    /must be atomic as item of a list with x-kubernetes-list-type=set/,
    (_, error) =>
      `A set compares its items whole. Mark those of ${described(error)} as atomic, or make the list a \`map\` with keys.`,
  ],
  [
    /openAPIV3Schema\S*pattern: must be a valid regular expression/,
    (_, error) =>
      `The pattern of ${described(error)} is read as RE2, which has no lookahead, lookbehind or backreference. Say such a condition with \`not\` or a CEL rule.`,
  ],
  [
    /must be a simple json path starting with|should be a json path under/,
    'The path starts at the top of the object, with a dot and no braces: `.spec.replicas`, `.status.phase`.',
  ],
  [
    /protected groups must have approval/,
    'Groups that end in `k8s.io` or `kubernetes.io` belong to the Kubernetes project. Use a domain of your own, or take the CRD from a release of its makers that has the annotation.',
  ],
  [
    /^spec\.group: should be a domain/,
    '{value} has no dot. Use a domain such as `demo.example.com`, in `metadata.name` too.',
  ],
  [
    /compilation failed.*undefined field.*? \| .*?\bself\.(?:\w+\.)*(\w+(?:-[a-zA-Z]\w*)+)/s,
    (_, __, [, name]) =>
      `In CEL the dash of ${code(name!)} is a minus. Write the field as ${code(name!.replaceAll('-', '__dash__'))}.`,
  ],
  [
    /compilation failed.*undeclared reference to '(\w+)'/s,
    (_, error, [, name]) =>
      `The rule on ${described(error)} knows no ${code(name!)}. Fields are reached through \`self\` and \`oldSelf\`, which start at the rule's own level, and the functions are CEL's: \`size()\`, \`matches()\`, \`lowerAscii()\`.`,
  ],
  [
    /compilation failed.*no matching overload for '[^']+' applied to '\((.*?)\)'/s,
    (_, error, [, types]) =>
      `The rule on ${described(error)} combines ${code(types!)}. Types come from the schema and CEL converts none by itself: use \`int()\`, \`double()\` or \`string()\`, and \`has()\` to ask whether a field is set.`,
  ],
  [
    /compilation failed.*invalid argument to has\(\)/s,
    "`has()` takes only a field, as in `has(self.name)`. For a map's key, write `'key' in self.labels`.",
  ],
  [
    /compilation failed.*Syntax error/s,
    (_, error) =>
      `The rule on ${described(error)} isn't CEL, which writes \`&&\`, \`||\`, \`!\` and \`==\`. In a field's name a dash is \`__dash__\`.`,
  ],
]
