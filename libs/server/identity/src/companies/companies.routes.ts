import { getCompanyInfo, updateCompanyInfo } from '@tw/contract';
import { route } from '@tw/server-platform';
import type { Parts } from '../parts';
import { assertMainAccount } from '../sub-accounts/seats';

export const companyRoutes = ({ companies }: Parts) => [
  route(getCompanyInfo, ({ viewer }) => companies.of(viewer.accountId)),

  route(updateCompanyInfo, async ({ viewer, input: { qualifications, ...details } }) => {
    assertMainAccount(viewer);
    await companies.save(viewer.accountId, {
      ...details,
      qualifications: qualifications && JSON.stringify(qualifications),
    });
    return companies.of(viewer.accountId);
  }),
];
