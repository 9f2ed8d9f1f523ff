export const companyPath = '/user/company';
