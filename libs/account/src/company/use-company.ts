import { endpoint } from '@tw/api';
import { getCompanyInfo, updateCompanyInfo, uploadLogo } from '@tw/contract';
import { updateStanding } from '@tw/contract-bid-desk';

export const { useQuery: useCompany } = endpoint(getCompanyInfo).query({ provides: ['Company'] });

export const saveCompany = endpoint(updateCompanyInfo).action(['Company', 'Viewer', 'Notices']);

export const saveStanding = endpoint(updateStanding).action([
  'Company',
  'Notices',
  'Matches',
  'BidCards',
]);

export const { useMutation: useUploadLogo } = endpoint(uploadLogo).mutation({
  invalidates: ['Company', 'Viewer'],
});
