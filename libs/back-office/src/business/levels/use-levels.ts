import { listLevels } from '@tw/contract';
import { staffQuery } from '../../staff-calls';

export const useLevels = staffQuery(listLevels);
