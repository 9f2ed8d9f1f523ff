import type { RecordColumns } from '@tw/server-notices';
import { factFields, factsFrom, factsWith, type FactField } from '@tw/vocabulary';
import type { RowFields } from './row-fields';

const imported = factsWith('columns');

/** `180`, `180天` or `180日历天`, but no other unit: 6个月 is not 6 days. */
function countIn(text: string, { unit, most }: Extract<FactField, { type: 'count' }>) {
  const [, digits, written = ''] = /^(\d+)(?:\.0+)?\s*(\D*)$/.exec(text.normalize('NFKC')) ?? [];
  const count = Number(digits);
  return (written === '' || written.endsWith(unit)) && count >= 1 && count <= most ? count : null;
}

function valueOf(fields: RowFields, name: (typeof imported)[number]) {
  const field = factFields[name];
  switch (field.type) {
    case 'money':
      return fields.amount(name)?.fen;
    case 'time':
      return fields.date(name, { atEnd: name.endsWith('Deadline') });
    case 'count':
      return fields.known(name, (text) => countIn(text, field));
    case 'choice':
      return fields.known(
        name,
        (text) => Object.entries(field.choices).find((choice) => choice.includes(text))?.[0],
      );
    case 'flag':
      return fields.known(name, (text) =>
        [field.yes, '是'].includes(text) ? true : [field.no, '否'].includes(text) ? false : null,
      );
    default:
      return fields.line(name);
  }
}

/** The facts whose columns are declared with them, each read as its type asks. */
export const declaredColumns = (fields: RowFields): RecordColumns =>
  factsFrom(
    imported.flatMap((name): [string, unknown][] => {
      const value = valueOf(fields, name);
      return value == null ? [] : [[factFields[name].path, value]];
    }),
  );
