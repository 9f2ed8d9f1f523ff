import { endpoint } from '@tw/api';
import { listOrganisationRelations } from '@tw/contract';

export const { useQuery: useRelations } = endpoint(listOrganisationRelations).query();
