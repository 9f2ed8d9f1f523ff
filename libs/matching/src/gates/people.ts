import {
  builderGrade,
  titleLevel,
  type GateCheck,
  type PersonAsk,
  type StaffMember,
  type Standing,
} from '@tw/vocabulary';
import { check, nearestFirst, notEntered, unreadChecks, worstOf } from './checks';
import { judgeWork } from './past-work';

/** Whether a grade is as high as another, on a scale that runs from the highest down. */
export const reaches = (scale: readonly string[], own: string, least: string) =>
  scale.includes(own) && scale.indexOf(own) <= scale.indexOf(least);

function builderChecks({ builder, hasOtherWays }: PersonAsk, person: StaffMember, day: string) {
  if (!builder) return [];
  const { specialties, grade } = builder;
  const asks = `${specialties.join('或')}${grade ?? ''}注册建造师`;
  const holds = person.builder.some(
    (own) =>
      (specialties.length === 0 || specialties.includes(own.discipline)) &&
      reaches(builderGrade.options, own.grade, grade ?? '二级'),
  );
  const has = person.builder.map((own) => own.discipline + own.grade).join('、') || '不是建造师';
  if (holds && person.expiresOn && person.expiresOn < day)
    return [check(asks, false, `注册 ${person.expiresOn} 到期`)];
  return [check(asks, holds || (hasOtherWays ? null : false), has)];
}

function checksOf(ask: PersonAsk, person: StaffMember, { pastWork }: Standing, day: string) {
  const { name, safetyB, title, busyUntil } = person;
  const checks: GateCheck[] = builderChecks(ask, person, day);
  // The law asks a B 证 and no other job of every site's manager, so silence does not pass them.
  if (ask.safetyB)
    checks.push(
      safetyB === null ? notEntered('B 证') : check('B 证', safetyB, safetyB ? '有' : '无'),
    );
  else if (ask.builder && safetyB === false) checks.push(check('B 证（公告未写明）', null, '无'));
  if (ask.title) {
    const asks = `${ask.title}职称`;
    const holds =
      title && (reaches(titleLevel.options, title, ask.title) || (ask.hasOtherWays ? null : false));
    checks.push(title ? check(asks, holds, title) : notEntered(asks));
  }
  const isBusy = busyUntil !== null && busyUntil >= day;
  const inHand = isBusy ? `在建至 ${busyUntil}` : '空闲';
  if (ask.isFree) checks.push(check('无在建项目', !isBusy, inHand));
  else if (ask.builder && isBusy) checks.push(check('无在建项目（公告未写明）', null, inHand));
  if (ask.work) {
    const led = pastWork.filter(({ manager }) => !manager || manager === name);
    const own = judgeWork(
      ask.work,
      led.filter(({ manager }) => manager),
      day,
    );
    // A job whose manager is not entered may have been theirs, and so may one at another firm.
    const isRuledOut = own.result === 'failed' && judgeWork(ask.work, led, day).result === 'failed';
    const asks = `本人业绩：${own.checks.map((one) => one.asks).join('，')}`;
    const holds = own.result === 'met' || (isRuledOut ? false : null);
    checks.push(check(asks, holds, own.serving[0] ?? (isRuledOut ? '没有符合的' : '未登记')));
  }
  return checks;
}

const nobody: StaffMember = {
  name: '',
  builder: [],
  safetyB: null,
  title: null,
  expiresOn: null,
  busyUntil: null,
};

/** One person must meet the whole clause. `people` are those who can be named for the post. */
export function judgePerson(
  ask: PersonAsk,
  people: StaffMember[],
  standing: Standing,
  day: string,
) {
  const unread = unreadChecks(ask.unread);
  const ranked = nearestFirst(
    people.map((person) => ({ name: person.name, checks: checksOf(ask, person, standing, day) })),
  );
  const [best] = ranked;
  if (!best) {
    const asked = checksOf(ask, nobody, standing, day).map(({ asks }) => notEntered(asks));
    return { result: 'unknown' as const, checks: [...asked, ...unread], serving: [] };
  }
  const checks = [
    ...best.checks.map((one) => ({ ...one, has: `${best.name}：${one.has}` })),
    ...unread,
  ];
  const serving = ranked.filter(({ result }) => result === best.result && result !== 'failed');
  return {
    result: worstOf(checks),
    checks,
    serving: best.checks.length > 0 ? serving.map(({ name }) => name) : [],
  };
}
