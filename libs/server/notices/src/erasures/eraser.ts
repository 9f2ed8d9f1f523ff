import type { Span } from '@tw/contract';

/** Whose details are to go. The phone is digits alone, and the e-mail address is in lower case. */
export interface Erasure {
  person: string | null;
  phone: string | null;
  email: string | null;
}

const markup = String.raw`<[^<>]{1,300}>|&[a-z]{2,6};`;
const digitGroup = new RegExp(`${markup}|([0-9０-９]+)`, 'g');
const withinNumber = new RegExp(String.raw`^(?:[\s\-‐-―－()（）]|${markup}){1,12}$`);
const emailAddress = /(?<![\w.+-])[\w.+-]{1,64} ?[@＠] ?[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,5}/gi;
const longestNumber = 20;

const plain = (text: string) => text.normalize('NFKC').replaceAll(' ', '').toLowerCase();
const spanOf = ({ index, 0: text }: RegExpExecArray) => ({
  start: index,
  end: index + text.length,
});
const localPart = (phone: string) => /^0(?:10|2\d|[3-9]\d\d)(\d{7,8})$/.exec(phone)?.[1] ?? phone;

/** Each stretch of digit groups that could be one number, however spaces, dashes or tags cut it. */
function* numbersIn(text: string) {
  let run: (Span & { digits: string })[] = [];
  for (const match of text.matchAll(digitGroup)) {
    if (match[1] === undefined) continue;
    const last = run.at(-1);
    if (last && !withinNumber.test(text.slice(last.end, match.index))) run = [];
    run = [...run.slice(-longestNumber), { ...spanOf(match), digits: plain(match[1]) }];

    let digits = '';
    for (let at = run.length - 1; at >= 0 && digits.length < longestNumber; at--) {
      digits = `${run[at]?.digits}${digits}`;
      if (digits.length >= 7)
        yield { key: digits.replace(/^(?:00)?86(?=1\d{10}$)/, ''), spans: run.slice(at) };
    }
  }
}

function* detailsIn(text: string) {
  yield* numbersIn(text);
  if (!/[@＠]/.test(text)) return;
  for (const match of text.matchAll(emailAddress))
    yield { key: plain(match[0]), spans: [spanOf(match)] };
}

/** Tables pad a name of two characters with spaces. */
const namePattern = (person: string) =>
  new RegExp(
    [...person.replace(/\s/g, '')]
      .map((character) => character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&'))
      .join(String.raw`(?:\s|&nbsp;){0,4}`),
    'g',
  );

const starred = (text: string, spans: Span[]) =>
  spans.reduce(
    (all, { start, end }) => all.slice(0, start) + '*'.repeat(end - start) + all.slice(end),
    text,
  );

/** Takes people's details out of texts. Stars stand in their place, so offsets stay as they were. */
export function eraserOf(people: Erasure[]) {
  const keys = new Set(
    people.flatMap(({ phone, email }) => [phone, phone && localPart(phone), email]),
  );
  const names = people.flatMap(({ person }) => (person ? namePattern(person) : []));
  const withoutDetails = (text: string) =>
    starred(
      text,
      [...detailsIn(text)].flatMap(({ key, spans }) => (keys.has(key) ? spans : [])),
    );
  const withoutNames = (text: string) =>
    names.reduce((all, name) => all.replace(name, (found) => '*'.repeat(found.length)), text);
  return { withoutDetails, withoutAll: (text: string) => withoutNames(withoutDetails(text)) };
}

/**
 * Finds whose details a text holds. Many people share a name, and other cities a local number, so
 * it takes the whole number, the address, or the name together with the local number.
 */
export function finderOf<Person extends Erasure>(people: Person[]) {
  const owners = new Map<string, { person: Person; needs: RegExp | null }[]>();
  function add(key: string | null, person: Person, needs: RegExp | null = null) {
    if (key) owners.set(key, [...(owners.get(key) ?? []), { person, needs }]);
  }
  for (const one of people) {
    add(one.phone, one);
    add(one.email, one);
    if (one.phone && one.person) add(localPart(one.phone), one, namePattern(one.person));
  }

  return (text: string) => {
    const found = new Set<Person>();
    for (const { key } of detailsIn(text))
      for (const { person, needs } of owners.get(key) ?? [])
        if (!needs || text.search(needs) >= 0) found.add(person);
    return [...found];
  };
}
