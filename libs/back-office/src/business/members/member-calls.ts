import { getMember, listMembers, type OutputOf } from '@tw/contract';
import { staffQuery } from '../../staff-calls';

export type Member = OutputOf<typeof getMember>;

export const useMember = staffQuery(getMember);
export const useMembers = staffQuery(listMembers);
