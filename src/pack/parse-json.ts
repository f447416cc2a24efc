import * as v from 'valibot';

/** Parses and checks JSON. An error starts with `what`, and names the field at fault. */
export function parseJson<Schema extends v.GenericSchema>(
  schema: Schema,
  bytes: BufferSource,
  what: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), new TextDecoder().decode(bytes));
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new Error(`${what} cannot be used: ${path ? `${path}: ` : ''}${issue.message}`);
}
