import { listStaff } from '@tw/contract-office';
import { staffQuery } from '../../staff-calls';

export const useStaff = staffQuery(listStaff);
