import { findContactDetails } from '@tw/matching';
import type { Contact } from '@tw/vocabulary';
import type { Facts } from '../records/notice-record';

const hidden = (text: string) => text.replace(/[^\s@\-/、,，]/g, '*');
const keeping = (shown: number, text: string) => text.slice(0, shown) + hidden(text.slice(shown));

const maskPerson = (name: string) => keeping(1, name);
const maskPhone = (phone: string) => keeping(3, phone);

const maskContact = (contact: Contact): Contact => ({
  ...contact,
  person: contact.person && maskPerson(contact.person),
  phone: contact.phone && maskPhone(contact.phone),
  email: contact.email && hidden(contact.email),
});

/** Hides every phone number and e-mail address in a text, and the people in `contacts`. Offsets stay as they were. */
export function textMask(contacts: Contact[]) {
  const known = contacts.flatMap(({ person, phone, email }) => [
    ...(person?.split(/[\s、,，;；/]+/) ?? []).map((name) => ({
      written: name,
      masked: maskPerson(name),
    })),
    // The reader may know a number by its label that the general finder would pass over.
    ...(phone?.match(/\d{7,}/g) ?? []).map((digits) => ({
      written: digits,
      masked: maskPhone(digits),
    })),
    ...(email ? [{ written: email, masked: hidden(email) }] : []),
  ]);

  return (text: string) => {
    let masked = '';
    for (const { kind, start, end } of findContactDetails(text))
      masked +=
        text.slice(masked.length, start) +
        (kind === 'phone' ? maskPhone : hidden)(text.slice(start, end));
    masked += text.slice(masked.length);
    return known.reduce(
      (all, { written, masked }) => (written.length > 1 ? all.split(written).join(masked) : all),
      masked,
    );
  };
}

/** Clauses and names are cut from the body, so a number can turn up in any of them. */
export const maskValues = <Values>(values: Values, mask: (text: string) => string) =>
  JSON.parse(JSON.stringify(values), (key, value: unknown) =>
    typeof value === 'string' && key !== 'url' && key !== 'projectNo' ? mask(value) : value,
  ) as Values;

export const maskFacts = (facts: Facts): Facts =>
  maskValues({ ...facts, contacts: facts.contacts.map(maskContact) }, textMask(facts.contacts));
