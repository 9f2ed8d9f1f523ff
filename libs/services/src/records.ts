import { useSearchParams } from 'react-router';

/** Staff and suppliers change these records, so a page asks again each time it is shown. */
export const fresh = { refetchOnMountOrArgChange: true };

export const useRecordId = () => Number(useSearchParams()[0].get('id'));
