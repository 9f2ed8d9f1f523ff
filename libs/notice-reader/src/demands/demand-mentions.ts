import { certificatesOf } from '@tw/vocabulary';
import type { Haystack } from '../haystack/haystack';
import { licenceWords } from '../qualifications/licence-mentions';
import type { Mention } from '../qualifications/mention';
import { certificatesIn } from '../qualifications/qualification-mentions';
import { afterLast } from '../values/characters';
import { anyOf, everywhere } from '../values/patterns';
import { unreadAround } from './unread-demands';

const anchor = everywhere(
  anyOf(/[特一二三壹贰貳叁叄参123甲乙丙][)\]】]?级|承包资质|综合类?资质/, licenceWords),
);
const reach = 60;
const mostAnchors = 150;

/** The stretches of the dense text that may name a certificate, joined where they overlap. */
function stretches(haystack: Haystack): { from: number; to: number }[] {
  const found: { from: number; to: number }[] = [];
  for (const hit of haystack.find(anchor).slice(0, mostAnchors)) {
    const before = haystack.before(hit, reach);
    const from = hit.from - before.length + afterLast(before, '。;');
    const last = found.at(-1);
    if (last && from <= last.to) last.to = hit.to + reach;
    else found.push({ from, to: hit.to + reach });
  }
  return found;
}

/** A consortium's leader, a subcontractor, a maker or the buyer's agent. */
const ofAnother =
  /(?:牵头[人方单][^,]{0,24}|分包[^,]{0,16}|代理机构[^,]{0,12}|联合体[^,]{0,12}(?:承担|负责)[^,]{0,16}|联合体(?:各|成员|投标[的需须应]).{0,40}|[若如][^,]{0,6}(?:无|不具[备有]|没有|资质为)[^,]{0,30})$/;
const saidOfHolders =
  /^[^,。;]{0,16}?(?:的(?:投标人|企业|单位|供应商)(?:[还也]?[应须需]|在|可|企业|填报|业绩)(?![为是])|资质的[,应须]|的(?:施工)?(?:单位|企业|一?方|成员)?(?:作为|为|担任)(?:联合体)?牵头|得作为)/;

function isOfBidder({ dense }: Haystack, { from, to }: Mention) {
  const before = dense.slice(Math.max(0, from - 60), from);
  const clause = before.slice(afterLast(before, '。;'));
  return !ofAnother.test(clause) && !saidOfHolders.test(dense.slice(to, to + 30));
}

const gradedQualification = /[一二三壹贰叁甲乙丙]级[^,。;]{0,16}资质/g;
const nameIn = ({ demand }: Mention) => certificatesOf(demand)[0]?.name;

/** What the notice asks a bidder to hold, in order, with offsets in the dense text. */
export function demandMentions(haystack: Haystack): Mention[] {
  const named = stretches(haystack).flatMap(({ from, to }) =>
    certificatesIn(haystack.dense.slice(from, to)).map((one) =>
      Object.assign(one, { from: from + one.from, to: from + one.to }),
    ),
  );
  // A form's [建筑工程二级] may be the manager's column, so a full wording of that trade prevails.
  const full = new Set(named.filter((one) => !one.isTerse).map(nameIn));
  const plain = named.filter((one) => !one.isTerse || !full.has(nameIn(one)));
  const asked = plain.filter((one) => isOfBidder(haystack, one));
  // A demand that is said only of a consortium's members is still the best that the notice gives.
  const kept = asked.length > 0 ? asked : plain;
  const near =
    kept.length > 0 || !haystack.dense.includes('资质')
      ? kept
      : haystack.find(gradedQualification).slice(0, 3);
  return [...kept, ...unreadAround(haystack, near, named)].sort((a, b) => a.from - b.from);
}
