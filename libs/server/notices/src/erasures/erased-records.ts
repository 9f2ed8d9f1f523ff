import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Contact } from '@tw/vocabulary';
import type { RecordColumns } from '../records/notice-record';
import type { PackedRecord } from '../records/records.repository';
import { eraserOf, finderOf } from './eraser';
import type { Prints } from './prints';

type Eraser = ReturnType<typeof eraserOf>;

/** All that a record says, as one text to look through. */
export const wordsOf = ({
  title,
  columns,
  text,
}: {
  title: string;
  columns: string;
  text?: string | null;
}) => `${title}\n${columns}\n${text ?? ''}`;

/** What is left of a list of names, numbers or addresses. */
function remainder(written: string | null, { withoutAll }: Eraser) {
  const erased = written && withoutAll(written);
  if (!erased || erased === written) return written;
  const others = erased
    .split(/[、,，;；/]|(?<=\*)\s(?=[^*])/)
    .filter((part) => !part.includes('*'));
  return others.join('、').trim() || null;
}

function remainingContacts(contacts: Contact[], eraser: Eraser) {
  return contacts
    .map((contact) => ({
      ...contact,
      person: remainder(contact.person, eraser),
      phone: remainder(contact.phone, eraser),
      email: remainder(contact.email, eraser),
    }))
    .filter(({ person, phone, email, address }) => person ?? phone ?? email ?? address);
}

/** A name goes from contacts alone: a firm may be called after its owner. */
function erasedFacts({ contacts, ...facts }: RecordColumns, eraser: Eraser): RecordColumns {
  const left = remainingContacts(contacts ?? [], eraser);
  return JSON.parse(
    JSON.stringify({ ...facts, ...(left.length > 0 && { contacts: left }) }),
    (key, value: unknown) =>
      typeof value === 'string' && key !== 'url' ? eraser.withoutDetails(value) : value,
  ) as RecordColumns;
}

/** A record keeps its identity and its hash, so that importing it again brings nothing back. */
export function withoutErased(records: PackedRecord[], erasures: Prints[]): PackedRecord[] {
  if (erasures.length === 0) return records;
  const peopleIn = finderOf(erasures);
  return records.map((record) => {
    const { title, columns, body } = record;
    const people = peopleIn(wordsOf({ title, columns: JSON.stringify(columns), text: body?.text }));
    if (people.length === 0) return record;
    const eraser = eraserOf(people);
    return {
      ...record,
      title: eraser.withoutDetails(record.title),
      columns: erasedFacts(record.columns, eraser),
      reading: erasedFacts(record.reading, eraser),
      body: body && {
        ...body,
        text: eraser.withoutAll(body.text),
        raw: deflateRawSync(eraser.withoutAll(inflateRawSync(body.raw).toString())),
      },
    };
  });
}
