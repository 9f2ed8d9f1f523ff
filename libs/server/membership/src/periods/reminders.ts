import { pageUrl, paths } from '@tw/contract';
import { dayMs, shanghaiMinute, shortProvince } from '@tw/vocabulary';
import type { Parts } from '../parts';
import type { StoredGrant } from './grants.repository';
import { inUse, periodsFrom, schedule } from './schedule';

const warningDays = [1, 7, 30];
/** After this long, an ended level is no longer news. */
const newsMs = 3 * dayMs;

const nameOf = ({ levelName, provinces }: StoredGrant) =>
  provinces ? `${levelName}（${provinces.map(shortProvince).join('、')}）` : levelName;

function endedReminder(grants: StoredGrant[], now: number) {
  const last = schedule(grants).at(-1);
  if (!last || last.grant.revokedAt === last.endsAt || now - last.endsAt > newsMs) return undefined;
  return {
    key: `${last.endsAt}:ended`,
    title: `您的${last.grant.levelName}已到期`,
    body: '超出额度的订阅和子账号已暂停，数据都还在，续费后即可恢复。',
  };
}

/** Only the nearest warning is due, and none that is longer than the period itself. */
function reminderDue(grants: StoredGrant[], now: number) {
  const current = inUse(grants, now);
  if (!current) return endedReminder(grants, now);
  const { grant, endsAt } = current;
  const days = warningDays.find((days) => endsAt - now <= days * dayMs && days < grant.days);
  if (days === undefined) return undefined;
  const next = periodsFrom(grants, endsAt).at(0)?.grant;
  return {
    key: `${endsAt}:${days}`,
    title: `您的${nameOf(grant)}将于 ${shanghaiMinute(endsAt)} 到期`,
    body: `${next ? `到期后将转为${nameOf(next)}。` : ''}现在续费，时长从到期日起顺延。`,
  };
}

export async function sendReminders({ platform, messaging, identity, grants }: Parts) {
  const now = platform.clock.now();
  const link = paths.purchase;
  for (const userId of await grants.accountsRunningAfter(now - newsMs)) {
    const reminder = reminderDue(await grants.of(userId), now);
    const principal = reminder && (await identity.principalOf(userId));
    if (!reminder || !principal) continue;

    const { title, body } = reminder;
    const about = { topic: 'level-expiry', userId };
    const key = `level-expiry:${userId}:${reminder.key}`;
    await messaging.send({ ...about, key, channel: 'inbox', title, body, link });

    const { email } = await identity.profileOf(userId);
    if (!email || !messaging.mailConfigured) continue;
    const { name, origin } = await platform.brands.get(principal.brand);
    await messaging.send({
      ...about,
      key: `${key}:mail`,
      channel: 'mail',
      to: email,
      from: { name, origin },
      subject: title,
      text: `${body}\n\n${pageUrl({ origin }, link)}`,
    });
  }
}
