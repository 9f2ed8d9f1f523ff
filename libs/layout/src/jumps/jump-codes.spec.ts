import { jumpAddress } from './jump-codes';

const analysis = '/enterpriseAnalysis/informationQuery';

const rows = [
  ['ztbcx', '/informationQuery/bid'],
  ['zbdy?monitorId=7&other=1', '/subscribe/bidding?monitorId=7'],
  ['qqdyxm', '/subscribe/upfront'],
  ['dsjk', '/subscribe/rival'],
  ['yzjk', '/subscribe/owner'],
  ['dljk', '/subscribe/agent'],
  ['nzjdy', '/subscribe/proposed'],
  ['scfx', `${analysis}/marketAnalysis`],
  ['qyqbfx', `${analysis}/erterInformation`],
  ['qyqbfx?id=3', '/enterpriseDetails?id=3'],
  ['sjdc', '/dataServer/DataExport'],
  ['zbdb', '/dataServer/BiddingDatabase'],
  ['fbzb', '/publishBidding/index'],
  ['qyxxk', '/enterpriseAnalysis/enterpriseBase'],
  ['zhaobiao?id=3', '/enterHistory?id=3&identity=10'],
  ['zhongbiao?id=3', '/enterHistory?id=3&identity=20'],
  ['hyfw', '/memberSer/index?tabName=applyReport'],
  ['kfdy?userId=1&phone=2&timeType=3', '/staff/member?userId=1&phone=2&timeType=3'],
  ['ggxq?id=5', '/notice/5'],
  ['spxq?id=5', '/approval/5'],
  ['nzjxq?id=5', '/proposed/5'],
  ['xmycxq?sourceModule=2&id=5', '/forecast/5?sourceModule=2'],
];

const pages = [
  ...rows.map(([, address]) => ({ path: address.split('?')[0] })),
  { name: 'MemberSubscriptions', path: '/staff/member' },
  { name: 'Building', path: '/notice/:id' },
  { name: 'Approvedetail', path: '/approval/:id' },
  { name: 'Builddetail', path: '/proposed/:id' },
  { name: 'ForecastDetail', path: '/forecast/:id' },
];

function jump(link, routed = pages) {
  const [code, query] = link.split('?');
  return jumpAddress(code, new URLSearchParams(query), { pages: routed, homePath: '/home' });
}

it.each(rows)('%s leads to %s, or home where that page is missing', (link, address) => {
  expect([jump(link), jump(link, [])]).toEqual([address, '/home']);
});

it.each(['unknown', 'constructor', 'ggxq', 'ggxq?id=', 'ggxq?id=..'])('%s leads home', (link) => {
  expect(jump(link)).toBe('/home');
});
