import { endpoint } from '@tw/api';
import { getNotice } from '@tw/contract';

export const noticeEndpoint = endpoint(getNotice).query({
  provides: ({ id }) => [{ type: 'Notices', id }],
  quiet: true,
});
