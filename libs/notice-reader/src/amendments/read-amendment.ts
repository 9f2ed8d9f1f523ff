import type { Reader } from '../deadlines/deadlines';
import type { Found } from '../haystack/found';
import { type Figure, type FigureMention, newFigures } from './new-figures';
import { isClose, newTimes, putNewTimes } from './new-times';
import { readWording } from './new-wording';
import { suspensions } from './suspension';

const figures: Figure[] = ['budgetFen', 'depositFen', 'periodDays'];

/** A correction of a result changes no term of the call. */
const ofResult =
  /(?:中标|成交|结果|候选人)\)?(?:公[告示]|信息|结果)?的?[([]?(?:更正|变更)|(?:更正|变更)\)?(?:中标|成交)公告/;

function lastFigure(mentions: FigureMention[], field: Figure) {
  const own = mentions.filter((mention) => mention.field === field);
  return own.findLast(({ isCeiling }) => !isCeiling) ?? own.at(-1);
}

/** Enters an amendment's new times, figures and suspension, for all lots or for those that it names. */
export function readAmendment(reader: Reader) {
  const { haystack, title, facts, lots, log } = reader;
  if (ofResult.test(title)) return;
  const wording = readWording(haystack);

  function put<Field extends Figure | 'suspended', Mention extends Found<(typeof facts)[Field]>>(
    field: Field,
    mentions: Mention[],
    choose: (own: Mention[]) => Mention | undefined,
  ) {
    const { common, byLot } = lots.share(mentions);
    const shared = choose(common);
    if (shared) facts[field] = shared.value;
    log.mark(field, shared ?? null);
    for (const [key, own] of byLot) lots.put(key, { [field]: log.cite(field, choose(own)) });
  }

  const stated = newFigures(haystack, title, wording);
  for (const field of figures)
    put(
      field,
      stated.filter((one) => one.field === field),
      (own) => lastFigure(own, field),
    );

  const signs = suspensions(haystack, title, wording);
  const times = newTimes(reader, wording, signs.at(-1)?.value ?? false);
  putNewTimes(reader, times);

  // 本项目曾暂停，现定于某日开标: a new close of bids ends the suspension that is told before it.
  const closes = times.set.filter(isClose);
  const isEnded = (sign: Found<boolean>) =>
    sign.end > 0 &&
    closes.some(
      (close) => close.start > sign.end && String(lots.at(close)) === String(lots.at(sign)),
    );
  put(
    'suspended',
    signs.map((sign) => ({ ...sign, value: sign.value && !isEnded(sign) })),
    (own) => own.at(-1),
  );
}
