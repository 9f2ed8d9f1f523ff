import { narrow } from './characters';
import { firmEnding, latinFirm } from './organisation-names';
import { allMatches, anyOf, everywhere } from './patterns';

export const roleNote =
  /[(【[](?:(?:联合体|牵头|成员|主办|施工|设计|勘察)(?:牵头|成员|单位|[人方]){0,2}|[主成])[)】\]]/;
export const roleLabel =
  /(?:联合体)?(?:牵头|主办|成员)(?:单位|人|方)?(?:名称)?[一二三四\d]?[:为]|联合体(?:单位)?:|(?:施工|设计|勘察)(?:单位|方):/;
const roleWords = everywhere(
  anyOf(
    roleNote,
    roleLabel,
    /(?:组成)?的?联合体(?![一-龥])|(?<=公司|院|所|\))(?:组成)?的?联合体(?![育检验])/,
  ),
);
const latinFirms = everywhere(latinFirm);
const separator = /[、,;/|+&\n\t]|(?<=公司|研究院|设计院)(?: |[与和及](?![田平县顺硕静]))/g;

/** The firms in a winner's or a candidate's name: one, or the members of a consortium. */
export function splitConsortium(written: string): string[] {
  const source = written.slice(0, 1000);
  // Separators are blanked in place, so that each name is cut from the source in its own characters.
  const blank = (found: string) => '\0'.repeat(found.length);
  const marked = narrow(source)
    .replace(latinFirms, (name) => name.replace(/[,&]/g, '.'))
    .replace(roleWords, blank)
    .replace(separator, blank);
  // Most are one name in Chinese characters alone.
  if (/^[一-龥]{2,}$/.test(marked)) return [source];
  const names = allMatches(/[^\0]+/g, marked)
    .map(({ 0: part, index }) => {
      const [start, end] = unbracketed(part);
      const name = source.slice(index + start, index + end);
      return /[一-龥]/.test(name) ? name.replace(/(?<![A-Za-z.])\s|\s(?![A-Za-z])/g, '') : name;
    })
    .filter((name) => /\p{L}{2}/u.test(name));
  const firms = names.filter((name) => firmEnding.test(narrow(name)));
  return [...new Set(firms.length ? firms : names)];
}

/** The bounds of a part without the stray punctuation that splitting leaves at its ends. */
function unbracketed(part: string): [number, number] {
  const start = /^[\s():。【】]*/.exec(part)?.[0].length ?? 0;
  let end = part.length;
  const isStray = (character: string) =>
    /[\s(:。【】]/.test(character) || (character === ')' && !part.includes('(', start));
  while (end > start && isStray(part.charAt(end - 1))) end--;
  return [start, end];
}
