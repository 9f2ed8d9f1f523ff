import {
  distinct,
  earlierDemand,
  joinDemands,
  type Demand,
  type Join,
  type Span,
} from '@tw/vocabulary';
import type { Haystack } from '../haystack/haystack';
import { anyOf, everywhere, pattern } from '../values/patterns';
import { changedTo } from './new-wording';

const leadStart = pattern`[。;]|${changedTo}`;
const adding = /增加|新增|增补|[还另][须需应]|[也亦]可/;
const besides = /[还另][须需应]|同时|[并且]/;
const instead = /或|[也亦均]可/;

const removal = everywhere(
  anyOf(
    /(?:取消|删除|删去|不再要求)(?:(?!其|[投中]标资格)[^。;,]){0,50}资质(?:”?的?要求)?/,
    /[^。;,]{0,50}资质”?(?:的?要求)?,?(?:现|予以)*(?:取消|删除)(?=[。;,]|$)/,
  ),
);

/** How the words before a qualification join it to those of the call. Null where it takes their place. */
function joinBefore({ text }: Haystack, { start }: Span): Join | null {
  const before = text.slice(Math.max(0, start - 120), start);
  const lead = before.split(leadStart).at(-1) ?? '';
  if (!adding.test(lead)) return null;
  if (besides.test(lead) === instead.test(lead)) return 'unclear';
  return besides.test(lead) ? 'all' : 'any';
}

/** Where an amendment's demand, read at `spans`, only adds to the call's, it is joined to that. */
export function withEarlier(haystack: Haystack, spans: Span[], demand: Demand | null) {
  const [join = null, ...others] = distinct(
    spans.map((span) => joinBefore(haystack, span) ?? 'none'),
  );
  if (!demand || !join || (join === 'none' && others.length === 0)) return demand;
  return joinDemands(join === 'none' || others.length > 0 ? 'unclear' : join, [
    earlierDemand,
    demand,
  ]);
}

/** The passages that strike out a qualification. Whoever met the call still does, and others may. */
export const removalsIn = (haystack: Haystack) =>
  haystack.find(removal).map((hit) => ({
    start: hit.start,
    end: hit.end,
    demand: joinDemands('any', [earlierDemand, { type: 'unread', words: haystack.quote(hit) }]),
  }));
