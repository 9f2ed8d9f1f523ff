import {
  describeValue,
  fieldLabels,
  type Clash,
  type Clashes,
  type Edit,
  type Side,
} from '@tw/contract';
import { Refusal } from '../http/refusal';
import { isFields, merge, type Collision, type Fields } from './merge';

/** By field and value. A stored record brings them where only it knows them, as with people's names. */
interface Worded {
  valueWords?: Record<string, Record<string, string>>;
}

function clashOf(
  { edit: { labels = {} } }: Edit,
  { valueWords = {} }: Worded,
  { path, seen, theirs, mine }: Collision,
): Clash {
  const { field = '', item } = path.at(-1) ?? {};
  const words = new Map(Object.entries(valueWords[field] ?? {}));
  const shown = (value: unknown) =>
    words.get(String(value)) || describeValue(field, value) || (item ? '（无）' : '（空）');
  const names = path.map((step) => step.item ?? labels[step.field] ?? fieldLabels.get(step.field));
  return {
    field: names.filter(Boolean).join(' · ') || field,
    seen: shown(seen),
    theirs: shown(theirs),
    mine: shown(mine),
  };
}

/** An edit's input with all that others have saved since the form was opened. */
export function mergedInput(call: Edit, { seen, ...input }: Fields, stored: object | undefined) {
  if (seen === undefined || (seen === null && !stored)) return input;
  if (!stored) throw new Refusal('notFound', '这条记录已被删除');

  const given = Object.keys(input).filter((name) => input[name] !== undefined && name in stored);
  const partOf = (record: object) =>
    Object.fromEntries(given.map((name) => [name, (record as Fields)[name]]));
  const versions = {
    seen: isFields(seen) ? seen : {},
    theirs: partOf(stored),
    mine: partOf(input),
  };
  const inputFor = (side: Side) => ({
    ...input,
    ...partOf(merge(versions, call.edit, side).merged),
  });

  const { collisions } = merge(versions, call.edit, 'mine');
  if (collisions.length > 0) {
    const clashes = collisions.map((collision) => clashOf(call, stored, collision));
    const settle = (side: Side) => ({ ...inputFor(side), seen: versions.theirs });
    throw new Refusal(
      'conflict',
      `${clashes.map(({ field }) => field).join('、')}已被改动，本次没有保存`,
      {
        clashes,
        settled: { mine: settle('mine'), theirs: settle('theirs') },
      } satisfies Clashes,
    );
  }

  // Two sound edits can add up to an unsound record, such as a list that is too long.
  const { data, error } = call.input.safeParse(inputFor('mine'));
  if (error) throw new Refusal('conflict', `与别处的修改合并后有误：${error.issues[0]?.message}`);
  return data;
}
