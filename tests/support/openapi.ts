import type { Call } from './server-client';

export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  enum?: unknown[];
  const?: unknown;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  allOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
}

interface Described {
  security?: unknown[];
  parameters?: { name: string; in: string; required?: boolean; schema: JsonSchema }[];
  requestBody?: { content: Record<string, { schema?: JsonSchema }> };
}

interface ApiDocument {
  paths: Record<string, Record<string, Described>>;
  components: { schemas: Record<string, JsonSchema> };
}

export interface Operation {
  /** Such as `GET /cards/{id}`. */
  name: string;
  method: string;
  path: string;
  isPublic: boolean;
  query: JsonSchema;
  body?: { type: string; schema: JsonSchema };
}

/** Every operation that the running server describes, with references resolved. */
export async function readOperations(call: Call): Promise<Operation[]> {
  const { body: document } = await call<ApiDocument>('GET', '/openapi.json');

  function resolve(schema: JsonSchema = {}): JsonSchema {
    if (schema.$ref) return resolve(document.components.schemas[schema.$ref.split('/').at(-1) ?? '']);
    const [choice] = schema.anyOf ?? schema.oneOf ?? schema.allOf ?? [];
    if (choice) return resolve(choice);
    const properties = Object.entries(schema.properties ?? {}).map(([name, inner]) => [name, resolve(inner)]);
    return { ...schema, properties: Object.fromEntries(properties) };
  }

  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([verb, { security, parameters = [], requestBody }]) => {
      const method = verb.toUpperCase();
      const inQuery = parameters.filter((parameter) => parameter.in === 'query');
      const [content] = Object.entries(requestBody?.content ?? {});
      return {
        name: `${method} ${path}`,
        method,
        path,
        isPublic: !security?.length,
        query: resolve({
          type: 'object',
          properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
          required: inQuery.filter(({ required }) => required).map(({ name }) => name),
        }),
        body: content && { type: content[0], schema: resolve(content[1].schema) },
      };
    }),
  );
}

/** An object with the required fields of `schema` and those that `known` has a value for. */
export function exampleOf(schema: JsonSchema, known: Record<string, unknown>): Record<string, unknown> {
  const fields = Object.entries(schema.properties ?? {})
    .filter(([name]) => name in known || schema.required?.includes(name))
    .map(([name, inner]) => [name, known[name] ?? valueOf(inner, known)]);
  return Object.fromEntries(fields);
}

function valueOf(schema: JsonSchema, known: Record<string, unknown>): unknown {
  const [type = 'string'] = [schema.type ?? []].flat();
  const plain: Record<string, unknown> = { string: 'word', number: 1, integer: 1, boolean: true, array: [] };
  return schema.const ?? schema.enum?.[0] ?? plain[type] ?? exampleOf(schema, known);
}

/** The path to each field of `schema`, at any depth. */
export function fieldPaths({ properties = {} }: JsonSchema): string[][] {
  return Object.entries(properties).flatMap(([name, inner]) => [
    [name],
    ...fieldPaths(inner).map((path) => [name, ...path]),
  ]);
}
