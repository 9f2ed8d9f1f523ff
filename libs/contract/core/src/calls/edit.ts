import type { noOutput } from '@tw/vocabulary';
import { z } from 'zod';
import { call, type Access, type Call, type Declared } from './call';

/** How two edits of one record merge. A field that only one of them changed takes that change. */
export interface EditRules {
  /** The lists that merge item by item, with what names an item. Any other list is one value. */
  lists?: Readonly<Record<string, (item: never) => string>>;
  /** Input fields that are not stored in the record, such as a reason. */
  besides?: readonly string[];
  /** Names of fields, where `fieldLabels` has none or another. */
  labels?: Readonly<Record<string, string>>;
}

/** The record as a form read it, with the input's field names; null where there was none yet. */
export type Seen = object | null;

const seen = z
  .record(z.string(), z.unknown())
  .nullable()
  .optional()
  .describe('The record as it was read. With it, later changes are merged or refused with 409');

export type Edit = Call & { edit: EditRules };

/**
 * Declares a call that saves a form over a stored record. The server merges it with whatever was
 * saved since the form was opened, and refuses it with `Clashes` where both changed one field.
 */
export function edit<
  A extends Access,
  Input extends z.ZodObject,
  Output extends z.ZodType = typeof noOutput,
>({
  input,
  merges = {},
  ...declared
}: Declared<Input, Output, A> & { input: Input; merges?: EditRules }) {
  // Handlers are given the merged input without `seen`, so their type leaves it out.
  const withSeen = input.safeExtend({ seen }) as unknown as Input;
  return { ...call<A, Input, Output>({ ...declared, input: withSeen }), edit: merges };
}

export const isEdit = (one: Call): one is Edit => 'edit' in one;

/** A field that both sides changed, in the words of the pages. */
export interface Clash {
  field: string;
  seen: string;
  theirs: string;
  mine: string;
}

export type Side = 'mine' | 'theirs';

/** The `data` of a refused edit. `settled` holds the input to send for each side to prevail. */
export interface Clashes {
  clashes: Clash[];
  settled: Record<Side, object>;
}
