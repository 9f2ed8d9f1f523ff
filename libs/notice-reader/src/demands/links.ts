import { certificatesOf } from '@tw/vocabulary';
import { type Numbering, outlineOf } from '../lots/outline';
import type { Mention } from '../qualifications/mention';
import type { Haystack } from '../haystack/haystack';
import { afterLast } from '../values/characters';

/** The words between two mentions. The weakest `grip` divides a statement first. */
export interface Link {
  /** Null where only a comma or a list's mark stands there. */
  join: 'all' | 'any' | null;
  /** What a bare link means by the words that lead its list in, if they say. */
  implied: 'all' | 'any' | null;
  grip: number;
  isSameLine: boolean;
}

const idle =
  /\((?![或和及且])[^()]*\)|[及或]其?者?[特一二三壹贰叁甲乙丙]?级?以上|或[特一壹甲]级|或更高|及其|共和国|住房[和与]城乡|[和及与且并][^,;。或]{0,12}安全生产许可证书?/g;
const oneOf = /之一|任一|任意一|任选|其中一[项种个]|一项或多项|[①\d]\)?或\(?[②\d]/;
const together = /同时(?:具[有备]|满足|持有|符合)|均须|全部满足/;

/** Whichever is said last: 同时具备以下条件：…下列资质之一 */
function impliedBy(lead: string): Link['implied'] {
  const [any, all] = [lead.search(oneOf), lead.search(together)];
  return any < 0 && all < 0 ? null : any > all ? 'any' : 'all';
}

/** The 或 of 电监会或能源局颁发的 joins authorities, not certificates. */
const ofIssuers = /(?:会|局|厅|部门?|委|机[关构])\)?\(?[或和及与]/g;
const or = /或(?![^,;。]{0,8}(?:组织|事业单位))|\/$/;
const and = /同时|并|且|以及|[还另][须需应]|[和及与+]/;

function conjunctionIn(words: string): Link['join'] {
  // In 甲资质，并有安全许可；或乙资质, the conjunction of the last clause is the one that joins.
  const lastClause = words.slice(Math.max(0, afterLast(words, ',;。') - 2));
  const [orAt, andAt] = [lastClause.search(or), lastClause.search(and)];
  if (orAt >= 0 && (andAt < 0 || orAt < andAt || lastClause.includes('资质或'))) return 'any';
  return and.test(words) ? 'all' : null;
}

/** Within a sentence: a comma divides more than 并且, and that more than a plain 和 or 或. */
function gripOf(words: string, isOr: boolean) {
  if (isOr) return /,|同时/.test(words) ? 2.5 : /[()]/.test(words) ? 3.5 : 4;
  return words.includes(',') ? 2 : /[()]|同时|并|且|以及/.test(words) ? 3 : 4;
}

const isGeneral = ({ demand }: Mention) => certificatesOf(demand)[0]?.name.endsWith('总承包');

/** Finds the links of a notice's mentions. Numbered items grip less than any mark inside an item. */
export function createLinks({ dense, text, spanOf }: Haystack) {
  let outline: Numbering[] | undefined;

  /** The widest numbered item that opens between two mentions, and the words that lead its list in. */
  function itemBetween(last: Mention, next: Mention) {
    if (next.from - last.to < 1) return null;
    const { start, end } = spanOf(last.to, next.from + 1);
    if (!/[\d①-⒇一二三四五六七八九十]/.test(text.slice(start, end))) return null;
    outline ??= outlineOf(text);
    const opened = outline.filter((one) => one.start >= start && one.start < end);
    const item = opened.toSorted((a, b) => a.rank - b.rank)[0];
    if (!item) return null;
    const earlier = outline.filter((one) => one.start <= item.start && one.rank <= item.rank);
    const first = earlier.findLast((one) => one.isFirst || one.rank < item.rank) ?? item;
    const before = text.slice(Math.max(0, first.start - 50), first.start).replace(/\s/g, '');
    const lead = first.rank < item.rank ? '' : before.slice(afterLast(before.slice(0, -1), '。;'));
    const edge = text.slice(Math.max(start, item.start - 3), item.end + 2);
    return { rank: item.rank, lead, isOr: edge.includes('或') };
  }

  return function linkBetween(last: Mention, next: Mention): Link {
    const words = dense.slice(last.to, next.from).replace(idle, '').replace(ofIssuers, '');
    const isSameLine = last.line === next.line;
    const item = next.sharesGrade ? null : itemBetween(last, next);
    if (item) {
      // Conditions are all to be met, but a list headed 资质 alone may offer a choice.
      const isOfChoices = isSameLine && /资质(?:要求|条件)?:?$/.test(item.lead);
      const implied = impliedBy(item.lead) ?? (isOfChoices ? null : 'all');
      return { join: item.isOr ? 'any' : null, implied, grip: item.rank - 10, isSameLine };
    }

    const join = conjunctionIn(words);
    const before = dense.slice(Math.max(0, last.from - 70), last.from);
    const said = impliedBy(before.slice(afterLast(before, '。;①②③④')));
    const trailing = /^[^。;]{0,40}?资质(?:之一|(?:中的?|其中)(?:任意?)?一[项种个])/;
    const implied = trailing.test(dense.slice(next.from, next.to + 50)) ? 'any' : said;
    if (next.sharesGrade) return { join, implied, grip: 5, isSameLine };
    if (/[;。]/.test(words)) return { join, implied, grip: join === 'any' ? 0 : 1, isSameLine };
    // Those who offer a choice write 或, unless it is between two kinds of general contractor.
    const listed = implied ?? (isGeneral(last) && isGeneral(next) ? null : 'all');
    return { join, implied: listed, grip: gripOf(words, join === 'any'), isSameLine };
  };
}
