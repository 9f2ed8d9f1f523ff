import type { Span } from '@tw/vocabulary';
import { hashOf } from '../storage/hash-of';
import type { Prints } from './prints';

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
const padding = String.raw`(?:\s|&nbsp;){0,4}`;

function namesIn(text: string, { name }: Prints): Span[] {
  if (!name) return [];
  const initial = name.initial.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
  const candidates = new RegExp(`(?=(${initial}(?:${padding}\\S){${name.length - 1}}))`, 'gu');
  return [...text.matchAll(candidates)]
    .filter(([, found = '']) => hashOf(found.replace(/\s|&nbsp;/g, '')) === name.print)
    .map(({ index, 1: found = '' }) => ({ start: index, end: index + found.length }));
}

const starred = (text: string, spans: Span[]) =>
  spans.reduce(
    (all, { start, end }) => all.slice(0, start) + '*'.repeat(end - start) + all.slice(end),
    text,
  );

/** Takes people's details out of texts. Stars stand in their place, so offsets stay as they were. */
export function eraserOf(people: Prints[]) {
  const prints = new Set(
    people.flatMap(({ phone, localPhone, email }) => [phone, localPhone, email]),
  );
  const withoutDetails = (text: string) =>
    starred(
      text,
      [...detailsIn(text)].flatMap(({ key, spans }) => (prints.has(hashOf(key)) ? spans : [])),
    );
  const withoutNames = (text: string) =>
    starred(
      text,
      people.flatMap((person) => namesIn(text, person)),
    );
  return { withoutDetails, withoutAll: (text: string) => withoutNames(withoutDetails(text)) };
}

/**
 * Finds whose details a text holds. Many people share a name, and other cities a local number, so
 * it takes the whole number, the address, or the name together with the local number.
 */
export function finderOf(people: Prints[]) {
  const owners = new Map<string, { person: Prints; needsName: boolean }[]>();
  function add(print: string | null, person: Prints, needsName = false) {
    if (print) owners.set(print, [...(owners.get(print) ?? []), { person, needsName }]);
  }
  for (const one of people) {
    add(one.phone, one);
    add(one.email, one);
    add(one.localPhone, one, true);
  }

  return (text: string) => {
    const found = new Set<Prints>();
    for (const { key } of detailsIn(text))
      for (const { person, needsName } of owners.get(hashOf(key)) ?? [])
        if (!needsName || namesIn(text, person).length > 0) found.add(person);
    return [...found];
  };
}
