import { getCompanyInfo, heldName, updateCompanyInfo } from '@tw/contract';
import { Refusal, route } from '@tw/server-platform';
import { grouped, type HeldQualification } from '@tw/vocabulary';
import { companyRenamed } from '../accounts/events';
import type { Parts } from '../parts';
import { assertMainAccount } from '../sub-accounts/seats';

/** A repeat that is stored already may stay, so that several can be deleted one by one. */
function assertNoneRepeated(held: HeldQualification[], given: HeldQualification[]) {
  const before = grouped(held, heldName);
  for (const [name, alike] of grouped(given, heldName))
    if (alike.length > (before.get(name)?.length ?? 1))
      throw new Refusal('badInput', `已登记过“${name}”，请修改原有的那一项`);
}

export const companyRoutes = ({ platform, companies }: Parts) => [
  route(getCompanyInfo, ({ viewer }) => companies.of(viewer.accountId)),

  route(
    updateCompanyInfo,
    async ({ viewer, input: { qualifications, licencesListed, ...details } }) => {
      assertMainAccount(viewer);
      const { accountId } = viewer;
      return platform.transaction(async () => {
        const { name: formerName, qualifications: held } = await companies.of(accountId);
        assertNoneRepeated(held, qualifications ?? []);
        await companies.save(accountId, {
          ...details,
          qualifications: qualifications && JSON.stringify(qualifications),
          licencesListed: licencesListed === undefined ? undefined : Number(licencesListed),
        });
        const company = await companies.of(accountId);
        if (company.name !== formerName)
          await platform.jobs.emit(companyRenamed, { accountId, formerName });
        return company;
      });
    },
    ({ viewer }) => companies.of(viewer.accountId),
  ),
];
