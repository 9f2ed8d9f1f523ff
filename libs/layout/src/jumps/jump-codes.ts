import type { Site } from '@tw/ui';
import { generatePath } from 'react-router';

type Target = ({ path: string } | { pageName: string }) & {
  /** The parameters that travel on. */
  keeps?: string[];
  adds?: Record<string, string>;
  /** The target applies only when this parameter is given. */
  needs?: string;
};

const analysis = '/enterpriseAnalysis/informationQuery';

/** Each code's targets; the first that applies is taken. */
const jumpCodes = new Map<string, Target[]>(
  Object.entries({
    ztbcx: [{ path: '/informationQuery/bid' }],
    zbdy: [{ path: '/subscribe/bidding', keeps: ['monitorId'] }],
    qqdyxm: [{ path: '/subscribe/upfront', keeps: ['monitorId'] }],
    dsjk: [{ path: '/subscribe/rival', keeps: ['monitorId'] }],
    yzjk: [{ path: '/subscribe/owner', keeps: ['monitorId'] }],
    dljk: [{ path: '/subscribe/agent', keeps: ['monitorId'] }],
    nzjdy: [{ path: '/subscribe/proposed', keeps: ['monitorId'] }],
    scfx: [{ path: `${analysis}/marketAnalysis` }],
    qyqbfx: [
      { path: '/enterpriseDetails', needs: 'id', keeps: ['id'] },
      { path: `${analysis}/erterInformation` },
    ],
    sjdc: [{ path: '/dataServer/DataExport' }],
    zbdb: [{ path: '/dataServer/BiddingDatabase' }],
    fbzb: [{ path: '/publishBidding/index' }],
    qyxxk: [{ path: '/enterpriseAnalysis/enterpriseBase' }],
    zhaobiao: [{ path: '/enterHistory', keeps: ['id'], adds: { identity: '10' } }],
    zhongbiao: [{ path: '/enterHistory', keeps: ['id'], adds: { identity: '20' } }],
    hyfw: [{ path: '/memberSer/index', adds: { tabName: 'applyReport' } }],
    kfdy: [{ pageName: 'MemberSubscriptions', keeps: ['userId', 'phone', 'timeType'] }],
    ggxq: [{ pageName: 'Building', needs: 'id', keeps: ['id'] }],
    spxq: [{ pageName: 'Approvedetail', needs: 'id', keeps: ['id'] }],
    nzjxq: [{ pageName: 'Builddetail', needs: 'id', keeps: ['id'] }],
    xmycxq: [{ pageName: 'ForecastDetail', needs: 'id', keeps: ['sourceModule', 'id'] }],
  }),
);

/** Where a jump code leads. An unknown code, or one whose page is not routed, leads home. */
export function jumpAddress(
  code: string,
  given: URLSearchParams,
  { pages, homePath }: Pick<Site, 'pages' | 'homePath'>,
) {
  const target = jumpCodes
    .get(code)
    ?.find(({ needs }) => !needs || /^\w+$/.test(given.get(needs) ?? ''));
  const page =
    target &&
    pages.find(({ path, name }) =>
      'path' in target ? path === target.path : name === target.pageName,
    );
  if (!target || !page) return homePath;

  const kept = (target.keeps ?? [])
    .map((name): [string, string] => [name, given.get(name) ?? ''])
    .filter(([, value]) => value);
  const inPath = ([name]: [string, string]) => page.path.includes(`:${name}`);
  const path = generatePath(page.path, Object.fromEntries(kept.filter(inPath)));
  const query = new URLSearchParams([
    ...kept.filter((pair) => !inPath(pair)),
    ...Object.entries(target.adds ?? {}),
  ]).toString();
  return query ? `${path}?${query}` : path;
}
