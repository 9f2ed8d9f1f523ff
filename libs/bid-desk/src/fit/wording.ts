export const companyPath = '/user/company';

export const named = ({ name, grade }: { name: string; grade: string | null }) =>
  grade ? `${name} ${grade}` : name;
