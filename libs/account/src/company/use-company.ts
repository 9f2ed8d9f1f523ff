import { endpoint } from '@tw/api';
import { getCompanyInfo, updateCompanyInfo, uploadLogo } from '@tw/contract';

export const { useQuery: useCompany } = endpoint(getCompanyInfo).query({ provides: ['Company'] });

export const saveCompany = endpoint(updateCompanyInfo).action(['Company', 'Viewer']);

export const { useMutation: useUploadLogo } = endpoint(uploadLogo).mutation({
  invalidates: ['Company', 'Viewer'],
});
