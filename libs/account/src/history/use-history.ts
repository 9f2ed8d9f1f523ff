import { endpoint } from '@tw/api';
import {
  forgetVisits,
  listMarkedNotices,
  muteProject,
  noticeMarkKind,
  starNotice,
  type NoticeMarkKind,
} from '@tw/contract';
import { useSearchParams } from 'react-router';

const { useQuery: useMarked } = endpoint(listMarkedNotices).query({ provides: ['Marks'] });
const { useMutation: useForget } = endpoint(forgetVisits).mutation({ invalidates: ['Marks'] });
const { useMutation: useStar } = endpoint(starNotice).mutation({ invalidates: ['Marks'] });
const { useMutation: useMute } = endpoint(muteProject).mutation({ invalidates: ['Marks'] });

export const pageSize = 20;

const positive = (written: string | null) =>
  /^[1-9]\d{0,8}$/.test(written ?? '') ? Number(written) : undefined;

/** The list that the address asks for, and the ways to change either. */
export function useHistory() {
  const [params, setParams] = useSearchParams();
  const mark = noticeMarkKind.catch('visited').parse(params.get('mark'));
  const word = (params.get('word') ?? '').slice(0, 100);
  const page = positive(params.get('page')) ?? 1;
  const userId = positive(params.get('userId'));
  // Opening a notice in another tab adds to the history.
  const query = useMarked(
    { mark, word, page, size: pageSize, userId },
    { refetchOnMountOrArgChange: true },
  );
  const [forget] = useForget();
  const [star] = useStar();
  const [mute] = useMute();

  function show(changes: { mark?: NoticeMarkKind; word?: string; page?: number }) {
    const next = Object.entries({ mark, word, userId, ...changes }).filter(([, value]) => value);
    setParams(
      next.map(([name, value]): [string, string] => [name, String(value)]),
      { replace: true },
    );
  }

  const removals = {
    visited: (id: number) => forget({ id }),
    starred: (id: number) => star({ id, starred: false }),
    muted: (id: number) => mute({ id, muted: false }),
  };
  return {
    mark,
    word,
    page,
    isOwn: userId === undefined,
    query,
    show,
    remove: removals[mark],
  };
}

export type History = ReturnType<typeof useHistory>;
