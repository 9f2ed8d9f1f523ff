import { listLevels } from '@tw/contract-office';
import { staffQuery } from '../../staff-calls';

export const useLevels = staffQuery(listLevels);
