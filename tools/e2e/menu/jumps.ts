import * as calls from '@tw/contract-all';
import { expect } from '../harness';

const analysis = '/enterpriseAnalysis/informationQuery';

/** Each jump code with records of the demo, where it leads, and the menu entry or else the right that it needs. */
export async function jumpsIn(ask) {
  async function first(call) {
    // A demo derives its forecasts after it has begun to answer.
    await expect.poll(async () => (await ask(call)).total, { timeout: 90_000 }).toBeGreaterThan(0);
    return (await ask(call)).items[0].id;
  }
  const notice = await first(calls.searchNotices);
  const approval = await first(calls.searchApprovals);
  const proposed = await first(calls.searchProposedProjects);
  const firm = await first(calls.listOrganisations);
  const forecast = await first(calls.listForecasts);
  const { userId, phone } = (await ask(calls.getUserInfo)).user;

  const rows: [code: string, leadsTo: string, under?: string | null, right?: calls.Right][] = [
    ['ztbcx', '/informationQuery/bid'],
    ['zbdy', '/subscribe/bidding'],
    ['qqdyxm', '/subscribe/upfront'],
    ['dsjk', '/subscribe/rival'],
    ['yzjk', '/subscribe/owner'],
    ['dljk', '/subscribe/agent'],
    ['nzjdy', '/subscribe/proposed'],
    ['scfx', `${analysis}/marketAnalysis`],
    ['qyqbfx', `${analysis}/erterInformation`],
    [`qyqbfx?id=${firm}`, '/enterpriseDetails', `${analysis}/erterInformation`],
    ['sjdc', '/dataServer/DataExport'],
    ['zbdb', '/dataServer/BiddingDatabase'],
    ['fbzb', '/publishBidding/index'],
    ['qyxxk', '/enterpriseAnalysis/enterpriseBase'],
    [`zhaobiao?id=${firm}`, '/enterHistory', `${analysis}/erterInformation`],
    [`zhongbiao?id=${firm}`, '/enterHistory', `${analysis}/erterInformation`],
    ['hyfw', '/memberSer/index'],
    [
      `kfdy?userId=${userId}&phone=${phone}&timeType=7`,
      '/office/member-subscriptions',
      '/office/members',
    ],
    [`ggxq?id=${notice}`, `/detail/notice/${notice}`, null],
    [`spxq?id=${approval}`, `/detail/approval/${approval}`, null, 'approvalQuery'],
    [`nzjxq?id=${proposed}`, `/detail/proposed/${proposed}`, null, 'buildQuery'],
    [
      `xmycxq?sourceModule=1&id=${forecast}`,
      `/forecast/${forecast}`,
      `${analysis}/projectForecast`,
    ],
  ];
  return rows.map(([code, leadsTo, under = leadsTo, right]) => ({
    address: `/jump/${code}`,
    leadsTo,
    under,
    right,
  }));
}
