import { endpoint } from '@tw/api';
import { paths, paymentFlagKey, skipBoot } from '@tw/contract';
import { useBrand, useSite, useViewer } from '@tw/ui';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { steps } from './steps';

const { useMutation: useSkipBoot } = endpoint(skipBoot).mutation({
  invalidates: ['Viewer'],
  quiet: true,
});

/** The step to show, which is the page's own, or null. */
export function useGuide() {
  const { isGuide, user } = useViewer();
  const { constructionCourse } = useBrand();
  const { pages, homePath } = useSite();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const [recordEnd] = useSkipBoot();
  // The guide closes even when the server cannot be told.
  const [ended, setEnded] = useState(false);

  const routed = steps.filter(({ path }) => pages.some((page) => page.path === path));
  const index = routed.findIndex(({ path }) => path === pathname);
  const step = routed[index];
  if (!step || ended || isGuide !== 0 || user.isBxkc !== 1 || !constructionCourse) return null;
  // A member who is back from paying sees the result first.
  if (localStorage.getItem(paymentFlagKey) !== null) return null;

  function endAt(path: string) {
    setEnded(true);
    void recordEnd();
    void navigate(path);
  }
  const end = () => endAt(homePath);
  const setUp = () => endAt(paths.setUp);

  const moveBy = (offset: number) => {
    const path = routed[index + offset]?.path;
    return path ? () => void navigate(path) : undefined;
  };
  return { step, index, count: routed.length, back: moveBy(-1), next: moveBy(1), end, setUp };
}

export type Guide = NonNullable<ReturnType<typeof useGuide>>;
