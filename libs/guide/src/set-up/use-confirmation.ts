import { endpoint } from '@tw/api';
import { heldName, updateCompanyInfo, type CompanyInfo } from '@tw/contract';
import { entryNames, getStanding, updateStanding } from '@tw/contract-bid-desk';
import type { CompanyRecord } from '@tw/contract-subscriptions';
import { useNow, useRight } from '@tw/ui';
import { useForm } from '@tw/ui/forms';
import { grouped, shanghaiDay, type HeldQualification, type PastJob } from '@tw/vocabulary';

const saveCompany = endpoint(updateCompanyInfo).action(['Company', 'Viewer', 'Notices']);
const readStanding = endpoint(getStanding).action([]);
const saveStanding = endpoint(updateStanding).action(['Company', 'Notices']);

interface Ticks {
  qualifications: string[];
  wins: string[];
}

/** What the company has entered stands, and only the rest is added. */
const withNew = <Entry>(stored: Entry[], found: Entry[], nameOf: (entry: Entry) => string) => [
  ...stored,
  ...[...grouped(found, nameOf)]
    .filter(([name]) => !stored.some((entry) => nameOf(entry) === name))
    .map(([, [first]]) => first),
];

export function useConfirmation(company: CompanyInfo, record: CompanyRecord, onDone: () => void) {
  const hasDesk = useRight('bidDesk');
  const today = shanghaiDay(useNow());
  const hasLapsed = ({ expiresOn }: HeldQualification) => expiresOn !== null && expiresOn < today;
  const jobs: PastJob[] = hasDesk ? record.wins.map(({ job }) => job) : [];

  const form = useForm<Ticks, Ticks, unknown>({
    initial: {
      qualifications: record.qualifications.filter((one) => !hasLapsed(one)).map(heldName),
      wins: jobs.map(({ name }) => name),
    },
    async action(ticks, context) {
      const confirmed = record.qualifications
        .filter((one) => ticks.qualifications.includes(heldName(one)))
        // To tick one that has lapsed is to say that it was renewed.
        .map((one) => (hasLapsed(one) ? { ...one, expiresOn: null } : one));
      const qualifications = withNew(company.qualifications, confirmed, heldName);
      await saveCompany({ name: record.name, qualifications }, { ...context, seen: company });

      const won = jobs.filter(({ name }) => ticks.wins.includes(name));
      if (won.length === 0) return;
      const { pastWork } = await readStanding({}, context);
      await saveStanding(
        { pastWork: withNew(pastWork, won, entryNames.pastWork) },
        { ...context, seen: { pastWork } },
      );
    },
    onDone,
  });
  return { form, hasDesk, hasLapsed };
}
