import { endpoint } from '@tw/api';
import { listMemberLevels, orderMemberLevel, quoteMemberLevel } from '@tw/contract';

export const { useQuery: useLevels } = endpoint(listMemberLevels).query({
  provides: ['Membership'],
});

export const { useQuery: useLevelQuote } = endpoint(quoteMemberLevel).query({
  provides: ['Membership'],
  quiet: true,
});

export const { useMutation: useOrderLevel } = endpoint(orderMemberLevel).mutation({
  invalidates: ['Orders'],
  quiet: true,
});
