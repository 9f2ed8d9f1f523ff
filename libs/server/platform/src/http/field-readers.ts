import { isFields } from '../edits/merge';

/** For the checks that need more than the contract holds, such as the list of cities. */
export type FieldReaders = Record<string, (list: never[]) => unknown>;

/** A parsed input with each such field read, however deep it lies. What an edit has `seen` is no input. */
export function withFieldsRead(input: unknown, readers: FieldReaders): unknown {
  if (!isFields(input)) return input;
  const read = (name: string, value: unknown) => {
    if (name === 'seen') return value;
    const isList = Array.isArray(value) && Object.hasOwn(readers, name);
    return isList ? readers[name]?.(value as never) : withFieldsRead(value, readers);
  };
  return Object.fromEntries(
    Object.entries(input).map(([name, value]) => [name, read(name, value)]),
  );
}
