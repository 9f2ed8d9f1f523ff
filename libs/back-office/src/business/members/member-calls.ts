import type { OutputOf } from '@tw/contract';
import { getMember, listMembers } from '@tw/contract-office';
import { staffQuery } from '../../staff-calls';

export type Member = OutputOf<typeof getMember>;

export const useMember = staffQuery(getMember);
export const useMembers = staffQuery(listMembers);
