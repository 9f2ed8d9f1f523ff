import { endpoint } from '@tw/api';
import { getNotice, muteProject, starNotice, starProposedProject } from '@tw/contract';

export const noticeEndpoint = endpoint(getNotice).query({
  provides: ({ id }) => [{ type: 'Notices', id }],
  quiet: true,
});

export const { useMutation: useStarNotice } = endpoint(starNotice).mutation({
  invalidates: ['Marks'],
});
export const { useMutation: useStarProposed } = endpoint(starProposedProject).mutation({
  invalidates: ['Marks'],
});
export const { useMutation: useMuteProject } = endpoint(muteProject).mutation({
  invalidates: ['Marks'],
});
