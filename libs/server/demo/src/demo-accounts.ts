import { noticeQuery, upfrontKinds, type NoticeQueryInput, type Right } from '@tw/vocabulary';
import { addDemoCards } from './demo-cards';
import { addDemoStanding } from './demo-standing';
import type { Libs } from './libs';
import { coinedName } from './market/cast';

const demoPassword = 'demo-2026';

/** Chosen in this order by a level that covers only some. */
const provinces = ['江苏省', '广东省', '湖北省'];

const interests: { name: string; query: NoticeQueryInput; right?: Right }[] = [
  {
    name: '市政工程',
    query: {
      keywords: ['市政'],
      ignoredPhrases: ['市政府', '市政务'],
      notWords: ['监理'],
      kinds: ['tender', 'prequalification', 'amendment'],
    },
  },
  {
    name: '江苏绿化景观',
    query: { anyWords: ['绿化', '景观'], scope: 'title', regions: ['江苏省'] },
  },
  {
    name: '千万以上房建',
    query: {
      industries: ['房屋建筑'],
      kinds: ['tender'],
      minAmountFen: 1_000_000_000,
      includeUnknownAmount: false,
    },
  },
  {
    name: '道路前期项目',
    query: { anyWords: ['道路', '公路'], kinds: upfrontKinds },
    right: 'upfrontSubscriptions',
  },
  {
    name: '拟建学校医院',
    query: { collection: 'proposed', anyWords: ['学校', '中学', '幼儿园', '医院'] },
    right: 'proposedSubscriptions',
  },
];

/** One account of each level, lowest first, and one of staff. One that exists is left, and has no id here. */
export async function addDemoAccounts(dependencies: Libs, brand: string) {
  const { identity, membership, subscriptions } = dependencies;

  async function furnish(userId: number) {
    const viewer = await membership.viewerOfUser(userId);
    if (!viewer) return;
    await addDemoStanding(dependencies, viewer);
    const open = interests.filter(({ right }) => !right || viewer.rights.granted.includes(right));
    // One place stays free where the level has several, so that a visitor can subscribe.
    for (const { name, query } of open.slice(0, Math.max(1, viewer.rights.subscriptions - 1))) {
      await subscriptions.subscribe(viewer, { name, query: noticeQuery.parse(query) });
    }
    await addDemoCards(dependencies, viewer);
  }

  async function add(
    phone: string,
    demoLabel: string,
    details: { companyName?: string; staffRoles?: ['admin'] },
  ) {
    if (await identity.findByPhone(brand, phone)) return undefined;
    const account = { brand, phone, demoLabel, nickName: `演示${demoLabel}` };
    return identity.createUser({ ...account, password: demoPassword, ...details });
  }

  const members: (number | undefined)[] = [];
  const levels = await membership.levels(brand);
  for (const [index, { id, name, priceFen, rights }] of levels.entries()) {
    const accountId = await add(`${13_800_000_001 + index}`, name, {
      companyName: `江苏${coinedName(index)}建设工程有限公司`,
    });
    members.push(accountId);
    if (accountId === undefined) continue;
    if (priceFen > 0) {
      const chosen = rights.provinces === null ? undefined : provinces.slice(0, rights.provinces);
      await membership.grant({ accountId, levelId: id, days: 365, provinces: chosen });
    }
    await furnish(accountId);
  }
  return { members, staff: await add('13800000099', '管理员', { staffRoles: ['admin'] }) };
}
