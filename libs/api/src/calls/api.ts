import { createApi } from '@reduxjs/toolkit/query/react';
import { baseQuery } from './base-query';
import { cacheTags } from './cache-tags';

export const api = createApi({
  baseQuery,
  tagTypes: cacheTags,
  // A hidden tab holds no subscription. Its data stays, and is renewed behind it when it is shown again.
  keepUnusedDataFor: 30 * 60,
  refetchOnMountOrArgChange: 30,
  endpoints: () => ({}),
});

/** The level has changed, and with it whatever the server would answer. */
export const viewerChanged = () => api.util.invalidateTags(['SignedIn']);
