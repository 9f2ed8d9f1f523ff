import type { Sheet } from '../sheet/sheet';
import { licenceWords } from '../qualifications/licence-mentions';
import type { Mention } from '../qualifications/mention';
import { certificatesIn } from '../qualifications/qualification-mentions';
import { afterLast } from '../values/characters';
import { anyOf, everywhere } from '../values/patterns';
import { unreadAround } from './unread-demands';

const anchor = everywhere(
  anyOf(/[特一二三壹贰貳叁参123甲乙丙][)\]】]?级|承包资质|综合类?资质/, licenceWords),
);
const reach = 60;
const mostAnchors = 150;

/** The stretches of the dense text that may name a certificate, joined where they overlap. */
function stretches(sheet: Sheet): { from: number; to: number }[] {
  const found: { from: number; to: number }[] = [];
  for (const hit of sheet.find(anchor).slice(0, mostAnchors)) {
    const before = sheet.before(hit, reach);
    const from = hit.from - before.length + afterLast(before, '。;');
    const last = found.at(-1);
    if (last && from <= last.to) last.to = hit.to + reach;
    else found.push({ from, to: hit.to + reach });
  }
  return found;
}

/** A consortium's leader, a subcontractor, a maker or the buyer's agent. */
const ofAnother =
  /(?:牵头[人方单][^,]{0,16}|分包[^,]{0,16}|代理机构[^,]{0,12}|联合体[^,]{0,12}(?:承担|负责)[^,]{0,16})$/;
const saidOfHolders =
  /^[^,。;]{0,12}资质的?(?:(?:投标人|企业|单位|供应商),?(?:[还也]?[应须需]|在|可)(?!为|是)|(?:单位|企业|一?方|成员)?得?(?:作为|为|担任)(?:联合体)?牵头)/;

function isOfBidder({ dense }: Sheet, { from, to }: Mention) {
  const before = dense.slice(Math.max(0, from - 50), from);
  const clause = before.slice(afterLast(before, '。;'));
  return !ofAnother.test(clause) && !saidOfHolders.test(dense.slice(to, to + 30));
}

/** What the notice asks a bidder to hold, in order, with offsets in the dense text. */
export function demandMentions(sheet: Sheet): Mention[] {
  const named = stretches(sheet).flatMap(({ from, to }) =>
    certificatesIn(sheet.dense.slice(from, to)).map((one) =>
      Object.assign(one, { from: from + one.from, to: from + one.to }),
    ),
  );
  const asked = named.filter((one) => isOfBidder(sheet, one));
  // A demand that is said only of a consortium's members is still the best that the notice gives.
  const kept = asked.length > 0 ? asked : named;
  return [...kept, ...unreadAround(sheet, kept, named)].sort((a, b) => a.from - b.from);
}
