import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import IconButton from '@mui/material/IconButton';
import { endpoint } from '@tw/api';
import { clearRecentSearches, listRecentSearches, listSuggestedSearches } from '@tw/contract';
import type { FilterProps } from '@tw/notice-screens';
import { describeQuery } from '@tw/vocabulary';
import { Offers } from './offers';

const options = { provides: ['RecentSearches' as const], quiet: true };
const recentSearches = {
  notice: endpoint(listRecentSearches.notice).query(options),
  approval: endpoint(listRecentSearches.approval).query(options),
  proposed: endpoint(listRecentSearches.proposed).query(options),
};
const { useMutation: useClearRecent } = endpoint(clearRecentSearches).mutation({
  invalidates: ['RecentSearches'],
});
const { useQuery: useSuggested } = endpoint(listSuggestedSearches).query({ quiet: true });

/** What to search for, before any word has been typed. */
export function StartingOffers({ query, onChange }: FilterProps) {
  const { collection } = query;
  const { useQuery: useRecent } = recentSearches[collection];
  const { data: recent = [] } = useRecent(undefined, { refetchOnMountOrArgChange: true });
  const { data: suggested = [] } = useSuggested({ collection });
  const [clearRecent] = useClearRecent();

  const again = recent.slice(0, 6).map(({ query: earlier }) => ({
    text: [earlier.keywords.join(' '), earlier.anyWords.join('/')].filter(Boolean).join(' '),
    title: describeQuery(earlier).join('；'),
    onTake: () => onChange(earlier),
  }));
  return (
    <>
      <Offers label="最近" offers={again}>
        <IconButton
          aria-label="清除最近搜索"
          title="清除最近搜索"
          onClick={() => clearRecent({ collection })}
          sx={{ ml: -1, p: 0.5 }}
        >
          <DeleteOutlined sx={{ fontSize: '0.8rem' }} />
        </IconButton>
      </Offers>
      <Offers
        label="推荐"
        offers={suggested.map((word) => ({
          text: word,
          onTake: () => onChange({ ...query, keywords: [word] }),
        }))}
      />
    </>
  );
}
