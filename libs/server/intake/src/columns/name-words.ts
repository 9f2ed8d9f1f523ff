import { vocabulary } from './vocabulary';

/** Stands for the part of a name that the vocabulary lacks. */
export const unknownWord = '?';

const spellings = new Map<string, string[]>();
const initials = new Set<string>();
for (const [meaning, written] of Object.entries(vocabulary)) {
  const [words = [], short = []] = written.split('|').map((part) => part.match(/\S+/g) ?? []);
  for (const each of [...words, ...short]) spellings.set(each, meaning.match(/\S+/g) ?? []);
  for (const each of short) initials.add(each);
}

/** The fewest known spellings that make up a run of letters. Each character left over costs more than any of them. */
function cut(run: string) {
  const best = [{ cost: 0, parts: [] as string[] }];
  for (let end = 1; end <= run.length; end++) {
    const ways = best.map(({ cost, parts }, start) => {
      const part = run.slice(start, end);
      return spellings.has(part)
        ? { cost: cost + (initials.has(part) ? 1.1 : 1), parts: [...parts, part] }
        : { cost: cost + 3 * part.length, parts: [...parts, unknownWord] };
    });
    best.push(ways.reduce((a, b) => (b.cost < a.cost ? b : a)));
  }
  return best.at(-1)?.parts ?? [];
}

const english = [...spellings.keys()].filter((word) => /^[a-z]{5,}$/.test(word));
const consonants = (word: string) => word.replace(/(?<!^)[aeiou]/g, '');

/** A plural, or a word that is cut short or has lost vowels, where it can mean one thing only: `annou`, `prjct`. */
function spelledOut(run: string) {
  if (run.length < 4) return unknownWord;
  const singular = run.replace(/s$/, '');
  if (spellings.has(singular) && !initials.has(singular)) return singular;
  const words = english.filter(
    (word) =>
      word.startsWith(run) ||
      (run.length < word.length &&
        consonants(word) === consonants(run) &&
        consonants(run).length > 3),
  );
  return new Set(words.map((word) => spellings.get(word)?.join())).size === 1
    ? (words[0] ?? run)
    : unknownWord;
}

/** Letters count only where all are accounted for: `provider` has no `pro` in it, nor `border` an `r`. */
function cutLatin(run: string) {
  const parts = cut(run);
  const isMixed =
    parts.some((part) => part.length === 1) && !parts.every((part) => initials.has(part));
  return parts.includes(unknownWord) || (isMixed && parts.length > 1) ? [spelledOut(run)] : parts;
}

function cutName(name: string) {
  const runs = name
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, '_')
    .replace(/(?<=\p{sc=Han})\s+(?=\p{sc=Han})/gu, '')
    .toLowerCase()
    .match(/(?:第\d|\p{sc=Han})+|md5|[a-z]+/gu);
  // One letter before a name marks its type or its table: s_winner.
  const apart = (runs ?? [])
    .filter((run, at) => at > 0 || !/^[a-z]$/.test(run))
    .flatMap((run) => (/[a-z]/.test(run) ? cutLatin(run) : cut(run)));
  // Pinyin may be written by the syllable: xiang_mu_ming_cheng.
  const joined = apart.includes(unknownWord)
    ? cutLatin(runs?.join('').replace(/\p{sc=Han}/gu, '?') ?? '')
    : apart;
  return (joined.includes(unknownWord) ? apart : joined).flatMap(
    (part) => spellings.get(part) ?? unknownWord,
  );
}

const cutNames = new Map<string, string[]>();

/** The meanings in a column's name, in order: `winBidPrice` is win, bid and amount. */
export function wordsIn(name: string) {
  const words = cutNames.get(name) ?? cutName(name);
  if (cutNames.size === 10_000) cutNames.clear();
  cutNames.set(name, words);
  return words;
}

/** A name without case, spaces and punctuation. */
export const keyOf = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export const withoutBrackets = (name: string) => name.replace(/[([【（][^)\]】）]*[)\]】）]/g, '');
