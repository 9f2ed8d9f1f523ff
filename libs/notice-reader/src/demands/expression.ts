import { certificatesOf, joinDemands, type Demand, type Join } from '@tw/vocabulary';
import type { Link } from './links';

/** A bare link takes the conjunction of its list (甲、乙或丙). Other lines of business are needed besides. */
function joinsOf(links: Link[]): Join[] {
  const closing = (at: number) => links.slice(at).find(({ join }) => join);
  return links.map(({ join, implied, isSameLine, grip }, at) => {
    if (join) return join;
    if (implied === 'any' && (isSameLine || grip < 0)) return 'any';
    const said = closing(at) ?? (grip === 5 ? links.find((link) => link.join) : undefined);
    if (isSameLine && said?.join && said.isSameLine) return said.join;
    return implied ?? (isSameLine ? 'unclear' : 'all');
  });
}

const isComprehensive = (demand: Demand) => certificatesOf(demand)[0]?.name.endsWith('综合资质');

/** The expression that demands make with the links between them. */
export function expressionOf(parts: Demand[], links: Link[]): Demand | null {
  if (links.length === 0) return parts[0] ?? null;
  const grip = Math.min(...links.map((link) => link.grip));
  const weakest = links.filter((link) => link.grip === grip);
  const joins = joinsOf(weakest);
  const settled = links.map((link) => {
    const join = joins[weakest.indexOf(link)];
    return join === 'all' || join === 'any' ? { ...link, join } : link;
  });

  function dividedBy(join: Join) {
    const cuts = links.flatMap((link, at) => (joins[weakest.indexOf(link)] === join ? at + 1 : []));
    const pieces = [0, ...cuts].map((from, at) => {
      const to = cuts[at] ?? parts.length;
      return expressionOf(parts.slice(from, to), settled.slice(from, to - 1));
    });
    return joinDemands(join, pieces);
  }

  if (!joins.includes('any')) return dividedBy(joins.includes('all') ? 'all' : 'unclear');
  if (!joins.includes('all')) return dividedBy('any');
  // 和 and 或 together: 甲和乙或甲和丙 is parallel, and otherwise alternatives are of one line.
  const isParallel =
    joins.length > 2 && joins.every((join, at) => join === (at % 2 ? 'any' : 'all'));
  if (isParallel) return dividedBy('any');
  if (weakest.every(({ isSameLine }, at) => isSameLine === (joins[at] !== 'all')))
    return dividedBy('all');
  if (weakest.every(({ isSameLine }) => isSameLine) && parts.some(isComprehensive))
    return dividedBy('any');
  return joinDemands('unclear', [dividedBy('any'), dividedBy('all')]);
}
