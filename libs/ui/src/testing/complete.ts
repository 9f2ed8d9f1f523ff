import { shanghaiDay } from '@tw/vocabulary';
import { z } from 'zod';
import { testNow } from './fixtures';

const blanks = [undefined, null, [], false, 0, 1, '', shanghaiDay(testNow)];

function fill(schema: z.ZodType, given: unknown): unknown {
  if (given === undefined) {
    const choices = schema instanceof z.ZodEnum ? schema.options : blanks;
    const at = choices.findIndex((blank) => schema.safeParse(blank).success);
    return at < 0 ? fill(schema, {}) : choices[at];
  }
  if (given === null || typeof given !== 'object') return given;
  if ('innerType' in schema.def) return fill(schema.def.innerType as z.ZodType, given);
  if (schema instanceof z.ZodArray && Array.isArray(given))
    return given.map((item) => fill(schema.element as z.ZodType, item));

  const shape = shapeOf(schema);
  if (!shape) return given;
  const stray = Object.keys(given).find((name) => !(name in shape));
  if (stray) throw new Error(`The contract has no field "${stray}" in ${JSON.stringify(given)}`);
  return Object.fromEntries(
    Object.entries(shape).map(([name, field]) => [name, fill(field, Reflect.get(given, name))]),
  );
}

function shapeOf(schema: z.ZodType): Record<string, z.ZodType> | undefined {
  if (schema instanceof z.ZodObject) return schema.shape;
  if (!(schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum)) return undefined;
  return Object.fromEntries(schema.keyType.options.map((key) => [key, schema.valueType]));
}

/** `given`, with the blankest value for each field that it leaves out. Throws if the schema refuses it. */
export const complete = <Schema extends z.ZodType>(schema: Schema, given?: unknown) =>
  schema.parse(fill(schema, given));

/** A paged list that holds just these items. */
export const listOf = <Item>(...items: Item[]) => ({ total: items.length, items });
