import { type Demand, type Join, joinDemands } from '@tw/contract';
import type { Mention } from '../qualifications/mention';

/** The words between two mentions. The weakest `grip` divides a clause first. */
interface Link {
  /** Null where only a comma or a list's mark stands there. */
  join: 'all' | 'any' | null;
  grip: number;
  isSameLine: boolean;
}

const idle =
  /\((?![或和及且])[^()]*\)|[及或]其?者?[特一二三壹贰叁甲乙丙]?级?以上|或[特一壹甲]级|或更高|及其|住房[和与]城乡|[和及与且并][^,;。或]{0,12}安全生产许可证书?/g;
const oneOf = /(?:之一|任一|任意一|任选|其中一[项种个])/;
const together = /同时(?:具[有备]|满足|持有|符合)|均须|全部满足/;

function linkBetween(dense: string, last: Mention, next: Mention): Link {
  const words = dense.slice(last.to, next.from).replace(idle, '');
  const isSameLine = last.line === next.line;
  const [or, and] = [
    /或(?![^,;。]{0,12}(?:组织|部门|单位|机构))|\/$/.exec(words),
    /同时|并|且|以及|[还另][须需应]|[和及与+]/.exec(words),
  ];
  // In 甲资质，并有安全许可；或乙资质, the conjunction of the last clause is the one that joins.
  const lastClause = words.search(/[,;。][^,;。]*$/);
  const isOr =
    or && (!and || (or.index > lastClause && and.index < lastClause) || or.index < and.index);
  const join = isOr && words.length - or.index < 40 ? 'any' : and ? 'all' : null;
  if (/[;。]/.test(words)) return { join, grip: join === 'any' ? 0 : 1, isSameLine };
  const isApart = /[,()①-⑩]|\d[、)]|同时|并|且|以及/.test(words);
  return { join, grip: isApart ? (join === 'any' ? 3 : 2) : 4, isSameLine };
}

function split<Item>(items: Item[], isCut: (linkIndex: number) => boolean): [number, number][] {
  const cuts = items.flatMap((_, at) => (at > 0 && isCut(at - 1) ? at : []));
  return [0, ...cuts].map((from, at) => [from, cuts[at] ?? items.length]);
}

/** What a bare list means, by its conjunctions, the words that lead it in, and its lines. */
function joinOfList(links: Link[], lead: string): Join {
  const said = links.findLast(({ join }) => join)?.join;
  if (said) return said;
  if (!links.some(({ isSameLine }) => isSameLine)) return 'all';
  if (oneOf.test(lead)) return 'any';
  return together.test(lead) ? 'all' : 'unclear';
}

function parse(parts: Demand[], links: Link[], lead: string): Demand | null {
  if (links.length === 0) return parts[0] ?? null;
  const grip = Math.min(...links.map((link) => link.grip));
  const weakest = links.filter((link) => link.grip === grip);
  const by = (join: Join, isCut: (link: Link) => boolean) =>
    joinDemands(
      join,
      split(
        parts,
        (at) => links[at] !== undefined && links[at].grip === grip && isCut(links[at]),
      ).map(([from, to]) => parse(parts.slice(from, to), links.slice(from, to - 1), lead)),
    );
  const joins = (join: Link['join']) => weakest.filter((link) => link.join === join);
  const [ands, ors, bare] = [joins('all'), joins('any'), joins(null)];
  const isAnd = (link: Link) => link.join === 'all' || (!link.join && !link.isSameLine);

  if (ors.length === 0 || (ands.length === 0 && !bare.some(isAnd))) {
    const isMixed = bare.some(isAnd) && !weakest.every(isAnd);
    return isMixed ? by('all', isAnd) : by(joinOfList(weakest, lead), () => true);
  }
  // 和 and 或 together: alternatives are of one line, and what is needed besides is of another.
  const anyFirst = () => by('any', (link) => !isAnd(link));
  const allFirst = () => by('all', isAnd);
  const isParallel = ands.length > 1 && links.every((link, at) => isAnd(link) === (at % 2 === 0));
  if (isParallel) return anyFirst();
  const isPlain = ors.every((link) => link.isSameLine) && !ands.some((link) => link.isSameLine);
  return isPlain ? allFirst() : joinDemands('unclear', [anyFirst(), allFirst()]);
}

/** The expression that a run of mentions makes, by the words between them. */
export function expressionOfRun(dense: string, run: Mention[]): Demand | null {
  const [first] = run;
  const end = run.at(-1)?.to ?? 0;
  const before = dense.slice(Math.max(0, (first?.from ?? 0) - 80), first?.from);
  const lead =
    before.slice(before.lastIndexOf('。') + 1) +
    /^[^,。;]{0,16}/.exec(dense.slice(end, end + 16))?.[0];
  const links = run.slice(1).map((next, at) => linkBetween(dense, run[at] ?? next, next));
  return parse(
    run.map(({ demand }) => demand),
    links,
    lead,
  );
}
