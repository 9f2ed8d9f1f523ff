import {
  formatMoney,
  nameWorkKind,
  workKindsIn,
  type GateCheck,
  type PastJob,
  type WorkAsk,
  type WorkSize,
} from '@tw/vocabulary';
import { check, nearestFirst, notEntered, rankOf, unreadChecks, worstOf } from './checks';

const nameSize = ({ value, unit }: WorkSize) => `${value} ${unit}`;
const tradeOf = (kind: string) => kind.replace(/\/.*/, '');

/** Kinds that take in some which are filed under another head. */
const alsoCovered: Partial<Record<string, RegExp>> = {
  道路: /^公路|^市政\/道路/,
  '市政/给排水': /^市政\/.*(?:水|泵站)/,
  '水利/农田水利': /^水利\/灌溉/,
};
const isOfKind = (own: string, asked: string) =>
  own === asked || tradeOf(own) === asked || (alsoCovered[asked]?.test(own) ?? false);

/** A list of rows judges every job once for each notice. */
const kindsOfJobs = new WeakMap<PastJob, string[]>();

function kindCheck(ask: WorkAsk, job: PastJob) {
  const { kinds, alsoKinds, exceptKinds, hasOtherKinds, isLikeThis } = ask;
  const own = kindsOfJobs.get(job) ?? workKindsIn(`${job.kind}|${job.name}`).narrowest;
  kindsOfJobs.set(job, own);
  const named =
    kinds.map(nameWorkKind).join(alsoKinds.length > 0 ? '、' : '或') +
    (exceptKinds.length > 0 ? `（不含${exceptKinds.map(nameWorkKind).join('、')}）` : '');
  const asks = isLikeThis && named ? `类似工程（公告未界定，按${named}理解）` : named || '类似工程';
  const has = own.map(nameWorkKind).join('、') || '类别不明';
  const isOf = (asked: string) => own.some((kind) => isOfKind(kind, asked));
  const mayBeBarred = exceptKinds.some((barred) => isOf(barred) || own.includes(tradeOf(barred)));
  if (kinds.some(isOf)) return check(asks, (alsoKinds.every(isOf) && !mayBeBarred) || null, has);
  // A job entered only as 市政 may well be a waterworks, and a bridge may be a road's or a town's.
  const mayBe = (kind: string) =>
    kinds.some((asked) => isOfKind(asked, kind)) ||
    (['桥梁', '隧道', '照明', '绿化', '道路', '轨道交通', '交通安全设施'].includes(kind) &&
      kinds.some((asked) => /^(市政|公路)$/.test(asked)));
  return check(asks, hasOtherKinds || own.length === 0 || own.some(mayBe) ? null : false, has);
}

function scaleChecks({ minFen, size, isEither, isAddedUp }: WorkAsk, job: PastJob): GateCheck[] {
  const checks: GateCheck[] = [];
  const short = isAddedUp ? null : false;
  if (minFen !== null) {
    const asks = `${formatMoney(minFen)}以上`;
    const { amountFen } = job;
    checks.push(
      amountFen === null
        ? notEntered(asks)
        : check(asks, amountFen >= minFen || short, formatMoney(amountFen)),
    );
  }
  if (size) {
    const asks = `${nameSize(size)}以上`;
    const own =
      job.size?.unit === '米' ? { value: job.size.value / 1000, unit: '公里' as const } : job.size;
    checks.push(
      own?.unit === size.unit
        ? check(asks, own.value >= size.value || short, nameSize(own))
        : notEntered(asks),
    );
  }
  const [best] = checks.toSorted((a, b) => rankOf(a.result) - rankOf(b.result));
  return isEither && best
    ? [{ ...best, asks: checks.map(({ asks }) => asks).join('，或 ') }]
    : checks;
}

function periodChecks(ask: WorkAsk, job: PastJob, day: string) {
  const { years, from, until, bySigning, isToTheDay } = ask;
  if (!from && !years)
    return bySigning || (job.completedOn && job.completedOn <= day) ? [] : [notEntered('已竣工')];
  const asks = (from ? `${from} 以来` : `近 ${years} 年`) + (bySigning ? '签约' : '');
  const year = Number(day.slice(0, 4)) - (years ?? 0);
  // 近三年 may also be counted in whole calendar years.
  const surely = from ?? year + day.slice(4);
  const perhaps = from || isToTheDay ? surely : `${year}-01-01`;
  const own = bySigning ? job.signedOn : job.completedOn;
  const has = `${own} ${bySigning ? '签约' : '竣工'}`;
  if (!own)
    return job.completedOn && job.completedOn < perhaps
      ? [check(asks, false, `${job.completedOn} 竣工`)]
      : [notEntered(asks)];
  if (own < perhaps) return [check(asks, false, has)];
  return [check(asks, (own >= surely && own <= (until ?? day) && own <= day) || null, has)];
}

/** Whether enough of these jobs are what is asked, on the day that bids close. */
export function judgeWork(ask: WorkAsk, jobs: PastJob[], day: string) {
  const unread = unreadChecks(ask.unread);
  const checksOf = (job: PastJob) => [
    kindCheck(ask, job),
    ...ask.features.map((word) =>
      (job.name + job.kind).includes(word) ? check(word, true, '有') : notEntered(word),
    ),
    ...scaleChecks(ask, job),
    ...periodChecks(ask, job, day),
  ];
  const ranked = nearestFirst(jobs.map((job) => ({ name: job.name, checks: checksOf(job) })));
  const last = ranked[ask.count - 1];
  const enough = last?.result ?? 'failed';
  // Wins taken over from notices have no acceptance date, and are not the company's whole record.
  if (enough === 'failed' && jobs.every(({ completedOn }) => !completedOn)) {
    const blank = {
      name: '',
      kind: '',
      amountFen: null,
      size: null,
      completedOn: null,
      manager: null,
    };
    const checks = [...checksOf(blank).map(({ asks }) => notEntered(asks)), ...unread];
    return { result: 'unknown' as const, checks, serving: [] };
  }
  const serving = ranked.filter(
    ({ result }) => result !== 'failed' && rankOf(result) <= rankOf(enough),
  );
  const count = { asks: `${ask.count} 项`, result: enough, has: `${serving.length} 项` };
  const shown = last ?? ranked[0];
  const checks = [
    ...(shown?.checks ?? []).map((one) =>
      one.result === 'failed' ? { ...one, has: `${shown?.name}：${one.has}` } : one,
    ),
    ...(ask.count > 1 ? [count] : []),
    ...unread,
  ];
  return {
    result: worstOf(checks),
    checks,
    serving: enough === 'failed' ? [] : serving.map(({ name }) => name),
  };
}
