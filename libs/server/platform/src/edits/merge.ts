import type { EditRules, Side } from '@tw/contract';

export type Fields = Record<string, unknown>;

/** One value as the form was opened with it, as it is stored now, and as the form sends it. */
export type Versions<Value = unknown> = Record<'seen' | Side, Value>;

/** `path` leads from the record to the field, by fields and the names of list items. */
export type Collision = Versions & { path: { field: string; item?: string }[] };

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const own = (fields: unknown, name: string) =>
  isFields(fields) && Object.hasOwn(fields, name) ? fields[name] : undefined;

const isBlank = (value: unknown) =>
  value === undefined || value === null || value === '' || (Array.isArray(value) && !value.length);

/** A form's empty field and a store's null are the same value. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (isFields(a) && isFields(b))
    return Object.keys({ ...a, ...b }).every((name) => isSame(own(a, name), own(b, name)));
  return a === b || (isBlank(a) && isBlank(b));
}

const each = <Value, Part>(
  { seen, theirs, mine }: Versions<Value>,
  part: (of: Value) => Part,
): Versions<Part> => ({ seen: part(seen), theirs: part(theirs), mine: part(mine) });

/** Undefined where the names do not tell the items apart, or `list` is not what it should be. */
function byName(list: unknown, nameOf: (item: never) => string) {
  try {
    const items = (list ?? []) as never[];
    const named = new Map<string, unknown>(items.map((item) => [nameOf(item), item]));
    return named.size === items.length ? named : undefined;
  } catch {
    return undefined;
  }
}

/** A three-way merge. Where both sides changed one value, `prevailing` has it, and that is reported. */
export function merge(record: Versions<Fields>, { lists = {} }: EditRules, prevailing: Side) {
  const collisions: Collision[] = [];

  function ofFields(versions: Versions, path: Collision['path']): Fields {
    const names = Object.keys({ ...(versions.theirs as Fields), ...(versions.mine as Fields) });
    const partsOf = (field: string) => each(versions, (fields) => own(fields, field));
    const merged = names.map(
      (field) => [field, ofValue(partsOf(field), [...path, { field }])] as const,
    );
    return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
  }

  function ofItems(versions: Versions, path: Collision['path']) {
    const { field = '', item } = path.at(-1) ?? {};
    if (item !== undefined || !Object.hasOwn(lists, field)) return undefined;
    const { seen, theirs, mine } = each(versions, (list) => byName(list, lists[field] ?? String));
    if (!seen || !theirs || !mine) return undefined;
    return [...new Set([...theirs.keys(), ...mine.keys()])]
      .map((name) =>
        ofValue(
          each({ seen, theirs, mine }, (items) => items.get(name)),
          [...path.slice(0, -1), { field, item: name }],
        ),
      )
      .filter((kept) => kept !== undefined);
  }

  function ofValue(versions: Versions, path: Collision['path']): unknown {
    const { seen, theirs, mine } = versions;
    if (isSame(seen, theirs) || isSame(mine, theirs)) return mine;
    if (isSame(seen, mine)) return theirs;
    if (isFields(mine) && isFields(theirs)) return ofFields(versions, path);
    const items = ofItems(versions, path);
    if (items) return items;
    collisions.push({ ...versions, path });
    return versions[prevailing];
  }

  return { merged: ofFields(record, []), collisions };
}
