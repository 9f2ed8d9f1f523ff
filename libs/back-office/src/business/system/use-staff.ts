import { listStaff } from '@tw/contract';
import { staffQuery } from '../../staff-calls';

export const useStaff = staffQuery(listStaff);
