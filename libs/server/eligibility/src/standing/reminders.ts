import { paths } from '@tw/contract';
import type { UpToSearch } from '@tw/server-search';
import {
  dayMs,
  distinct,
  expiryWarningDays,
  grouped,
  shanghaiDay,
  type HeldQualification,
  type Standing,
} from '@tw/vocabulary';
import type { Standings } from './standings';

const warningDays = [0, 7, 30, expiryWarningDays];
const maxNamed = 10;

const certificatesOf = (qualifications: HeldQualification[], standing: Standing) => [
  ...qualifications.map(({ name, grade, expiresOn }) => ({
    name: name + (grade ?? ''),
    expiresOn,
  })),
  ...(standing.safetyLicence?.held
    ? [{ name: '安全生产许可证', expiresOn: standing.safetyLicence.expiresOn }]
    : []),
  ...standing.people.map(({ name, expiresOn }) => ({ name: `${name}的注册证书`, expiresOn })),
  ...standing.registrations.map(({ province, city, expiresOn }) => ({
    name: `${province}${city ?? ''}的备案`,
    expiresOn,
  })),
];

/** One for each day on which something ends, at the nearest warning that is due. */
function remindersOf(certificates: ReturnType<typeof certificatesOf>, now: number) {
  return [...grouped(certificates, ({ expiresOn }) => expiresOn)].flatMap(([day, ending]) => {
    if (day === null || day < shanghaiDay(now)) return [];
    const days = warningDays.find((days) => day <= shanghaiDay(now + days * dayMs));
    if (days === undefined) return [];
    const names = ending.map(({ name }) => name);
    const subject = names.length > 1 ? `${names[0]}等 ${names.length} 项` : names[0];
    const named = names.slice(0, maxNamed).join('、') + (names.length > maxNamed ? '等' : '');
    return {
      key: `${day}:${days}`,
      title: `${subject}${days === 0 ? '今天' : `将于 ${day} `}到期`,
      body: `${named}到期后不能再用于投标。延续之后，请更新有效期。`,
    };
  });
}

/** Tells the whole team, since any of them may be the one who renews. */
export async function remindOfExpiries(
  { platform, identity, membership, messaging }: UpToSearch,
  standings: Standings,
) {
  const accountIds = [...(await identity.qualifiedAccounts()), ...(await standings.accountIds())];
  for (const accountId of distinct(accountIds)) {
    const { qualifications } = await identity.companyOf(accountId);
    const certificates = certificatesOf(qualifications, await standings.of(accountId));
    const due = remindersOf(certificates, platform.clock.now());
    const viewer = due.length > 0 && (await membership.viewerOfUser(accountId));
    if (!viewer || !viewer.rights.granted.includes('bidDesk')) continue;
    for (const userId of await identity.seatedUserIds(accountId, viewer.rights.subAccounts))
      for (const { key, ...words } of due)
        await messaging.send({
          ...words,
          topic: 'certificate-expiry',
          key: `certificate-expiry:${userId}:${key}`,
          userId,
          channel: 'inbox',
          link: paths.company,
        });
  }
}
