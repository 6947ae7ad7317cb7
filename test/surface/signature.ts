/** The part of JSON Schema that the API's commands use. */
export interface Schema {
  description?: string;
  type?: string | string[];
  const?: string | number;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  items?: Schema | false;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  required?: string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

/** Longer lists of values or of inner fields are left to OpenAPI. */
const MOST_LISTED = 6;

/** zod bounds every integer by the largest safe one, which is no limit of ours. */
function range(least: number | undefined, most: number | undefined): string {
  if (most === undefined || most === Number.MAX_SAFE_INTEGER) return "";
  return least === most ? `${most}` : `${least ?? 0}..${most}`;
}

function fieldsOf({ properties = {}, required = [] }: Schema): string {
  const fields = Object.entries(properties).map(([name, field]) =>
    [required.includes(name) ? name : `${name}?`, note(field)].filter(Boolean).join(":"),
  );
  return `{${fields.join(", ")}}`;
}

const choicesOf = (field: Schema): Schema[] => (field.anyOf ?? field.oneOf)?.flatMap(choicesOf) ?? [field];

/** What is worth saying of a field beside its name; often nothing. */
function note(field: Schema): string {
  const choices = choicesOf(field);
  // Each choice is named, or `bid:pass|allIn` would hide that it takes a number.
  if (choices.length > 1) return [...new Set(choices.flatMap((one) => note(one) || one.type))].join("|");
  if (field.const !== undefined) return JSON.stringify(field.const).replace(/^"(.+)"$/, "$1");
  if (field.enum) return field.enum.length > MOST_LISTED ? "" : field.enum.join("|");
  if (field.properties) return Object.keys(field.properties).length > MOST_LISTED ? "" : fieldsOf(field);
  if (field.additionalProperties) return `{KEY:${note(field.additionalProperties) || "any"}}`;
  if (field.type === "array") {
    const item = field.items ? note(field.items) : "";
    return `${item && `(${item})`}[${range(field.minItems, field.maxItems)}]`;
  }
  if (Array.isArray(field.type)) return field.type.join("|");
  return range(field.minimum, field.maximum);
}

/** A command in one line, as `quiz.media {control:play|pause|replay}`, without the fields that all share. */
export function signatureOf({ properties = {}, required }: Schema): string {
  const { type, id: _id, step: _step, was: _was, ...own } = properties;
  const fields = Object.keys(own).length > 0 ? ` ${fieldsOf({ properties: own, required })}` : "";
  return `${type?.const}${fields}`;
}
