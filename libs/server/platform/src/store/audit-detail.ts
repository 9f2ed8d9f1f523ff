import { isFields, isSame, type Fields } from '../edits/merge';

const maxTextLength = 200;
const maxListLength = 50;

const mobileNumbers = /(?<!\w)(?:86)?(1[3-9]\d)[ -]?\d{4}[ -]?(\d{4})(?!\w)/g;
const mailboxes = /(?<=[\w.+-])[\w.+-]*[@＠](?=[\w-]+\.\w)/g;

/** A field that is known to hold a number is masked however it was typed, be it a land line. */
const maskedPhone = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/\D/g, '')
    .replace(/^(\d{3})\d+(\d{4})$/, '$1****$2');

function shorten(name: string, value: unknown) {
  if (/password|secret|token|nickName|^person$/i.test(name)) return undefined;
  if (Array.isArray(value) && value.length > maxListLength)
    return [...(value as unknown[]).slice(0, maxListLength), '…'];
  if (typeof value !== 'string') return value;
  if (name === 'phone') return maskedPhone(value);
  const text = value.length > maxTextLength ? `${value.slice(0, maxTextLength)}…` : value;
  return text.replace(mobileNumbers, '$1****$2').replace(mailboxes, '***@');
}

/** An entry outlives the accounts that it names, so it keeps no secret and no way to reach a person. */
export const auditDetail = (detail: object) => JSON.stringify(detail, shorten);

/** What an action gave, and the record that it acted on as it was and as it is. */
export interface Outcome<Result = unknown> {
  result: Result;
  before?: object;
  after?: object;
}

/** The fields in which `record` differs from `other`, at any depth. */
function differing(record: Fields, other: Fields): Fields {
  const names = Object.keys({ ...record, ...other }).filter((name) => name !== 'about');
  return Object.fromEntries(
    names.flatMap((name) => {
      const [value, rival] = [record[name], other[name]];
      if (isSame(value, rival)) return [];
      return [
        [name, isFields(value) && isFields(rival) ? differing(value, rival) : (value ?? null)],
      ];
    }),
  );
}

const isKey = (name: string) => /^(id|userId|levelId|orderNo)$/.test(name);

/** The record's name and what changed in it, then the ids, and what else was asked. */
export function finishedDetail(asked: object, outcome: Outcome) {
  const { id, userId } = (outcome.result ?? {}) as Fields;
  const { before, after } = outcome as Partial<Record<'before' | 'after', Fields>>;
  const record = before ?? after ?? {};
  const rest = Object.entries(asked).filter(([name]) => isKey(name) || !(name in record));
  const changed = (one?: Fields, other: Fields = {}) => one && differing(one, other);
  return {
    about: record.about ?? record.name ?? record.title ?? record.label,
    before: changed(before, after),
    after: changed(after, before),
    id,
    userId,
    ...Object.fromEntries(rest),
  };
}
