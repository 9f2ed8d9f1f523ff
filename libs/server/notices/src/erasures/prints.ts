import { hashOf } from '../storage/hash-of';

/** Whose details are to go. The phone is digits alone, and the e-mail address is in lower case. */
export type Details = Record<'person' | 'phone' | 'email', string | null>;

/** Hashes by which a person's details are recognised, so that the store need not keep them. */
export interface Prints {
  phone: string | null;
  /** The number without its area code. */
  localPhone: string | null;
  email: string | null;
  name: { initial: string; length: number; print: string } | null;
}

const localPart = (phone: string) => /^0(?:10|2\d|[3-9]\d\d)(\d{7,8})$/.exec(phone)?.[1] ?? phone;

function printsOf({ person, phone, email }: Details): Prints {
  const name = [...(person ?? '').replace(/\s/g, '')];
  return {
    phone: phone && hashOf(phone),
    localPhone: phone && hashOf(localPart(phone)),
    email: email && hashOf(email),
    name: name[0] ? { initial: name[0], length: name.length, print: hashOf(name.join('')) } : null,
  };
}

/** What is stored of a request: its prints, and enough for staff to find it again. */
export const keptOf = ({ person, phone, email }: Details) => ({
  prints: JSON.stringify(printsOf({ person, phone, email })),
  person: person && person.replace(/(?<=.)./gu, '*'),
  phone: phone && phone.replace(/(?<=.{3}).(?=.{4})/g, '*'),
  email: email && email.replace(/(?<=.).*@/, '***@'),
});
