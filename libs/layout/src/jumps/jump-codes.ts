import { paths } from '@tw/contract';
import type { Site } from '@tw/ui';
import { generatePath } from 'react-router';

type Target = ({ path: string } | { pageName: string }) & {
  /** The parameters that travel on. */
  keeps?: string[];
  adds?: Record<string, string>;
  /** The target applies only when this parameter is given. */
  needs?: string;
};

/** Each code's targets; the first that applies is taken. */
const jumpCodes = new Map<string, Target[]>(
  Object.entries({
    ztbcx: [{ path: paths.noticeSearch }],
    zbdy: [{ path: paths.biddingSubscriptions, keeps: ['monitorId'] }],
    qqdyxm: [{ path: paths.upfrontSubscriptions, keeps: ['monitorId'] }],
    dsjk: [{ path: paths.rivalSubscriptions, keeps: ['monitorId'] }],
    yzjk: [{ path: paths.ownerSubscriptions, keeps: ['monitorId'] }],
    dljk: [{ path: paths.agentSubscriptions, keeps: ['monitorId'] }],
    nzjdy: [{ path: paths.proposedSubscriptions, keeps: ['monitorId'] }],
    scfx: [{ path: paths.market }],
    qyqbfx: [
      { path: paths.organisation, needs: 'id', keeps: ['id'] },
      { path: paths.organisationQuery },
    ],
    sjdc: [{ path: paths.exports }],
    zbdb: [{ path: paths.awards }],
    fbzb: [{ path: paths.ownTenders }],
    qyxxk: [{ path: paths.organisationBase }],
    zhaobiao: [{ path: paths.organisationHistory, keeps: ['id'], adds: { identity: '10' } }],
    zhongbiao: [{ path: paths.organisationHistory, keeps: ['id'], adds: { identity: '20' } }],
    hyfw: [{ path: paths.memberServices, adds: { tabName: 'applyReport' } }],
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
