import { endpoint } from '@tw/api';
import { listOrganisationRelations } from '@tw/contract-insight';

export const { useQuery: useRelations } = endpoint(listOrganisationRelations).query();
