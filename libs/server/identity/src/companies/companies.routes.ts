import { getCompanyInfo, updateCompanyInfo } from '@tw/contract';
import { route } from '@tw/server-platform';
import { companyRenamed } from '../accounts/events';
import type { Parts } from '../parts';
import { assertMainAccount } from '../sub-accounts/seats';

export const companyRoutes = ({ platform, companies }: Parts) => [
  route(getCompanyInfo, ({ viewer }) => companies.of(viewer.accountId)),

  route(updateCompanyInfo, async ({ viewer, input: { qualifications, ...details } }) => {
    assertMainAccount(viewer);
    const { accountId } = viewer;
    return platform.transaction(async () => {
      const { name: formerName } = await companies.of(accountId);
      await companies.save(accountId, {
        ...details,
        qualifications: qualifications && JSON.stringify(qualifications),
      });
      const company = await companies.of(accountId);
      if (company.name !== formerName)
        await platform.jobs.emit(companyRenamed, { accountId, formerName });
      return company;
    });
  }),
];
