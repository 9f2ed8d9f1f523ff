import { endpoint } from '@tw/api';
import { listFalseFriends } from '@tw/contract';
import { withFalseFriends, type NoticeQuery } from '@tw/vocabulary';

const { useQuery: useDictionary } = endpoint(listFalseFriends).query({ quiet: true });

/** Gives a query whose words the member has changed, with the false friends of the new ones ignored. */
export function useFalseFriends() {
  const { data: dictionary = [] } = useDictionary(undefined, { refetchOnMountOrArgChange: 600 });
  return (changed: NoticeQuery, before?: NoticeQuery) =>
    // A recent search that is taken up again brings its own list.
    before && changed.ignoredPhrases !== before.ignoredPhrases
      ? changed
      : withFalseFriends(changed, dictionary, before);
}
