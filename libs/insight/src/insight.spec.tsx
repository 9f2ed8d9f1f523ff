import { refusal } from '@tw/api/testing';
import { listOrganisationContacts, paths, saveReportBuyPoint } from '@tw/contract';
import {
  analyseMarket,
  getEnterpriseFilter,
  getForecast,
  getOrganisation,
  listForecasts,
  listMarketPart,
  listMarketProducts,
  listOrganisationHistory,
  listOrganisationRelations,
  listOrganisations,
  rankMarket,
} from '@tw/contract-insight';
import { getReportOffer, listReports, orderReport, previewReport } from '@tw/contract-reports';
import { emptyQuery } from '@tw/notice-screens';
import { describePages, listOf, mockWorkbench, testNotice } from '@tw/ui/testing';
import { insight } from '.';
import { partAddress } from './market/addresses';

// ECharts needs a layout, which jsdom lacks. The same figures are read from the tables.
jest.mock('./charts/chart', () => () => null);
jest.mock('./charts/graph-drawing', () => () => null);

const server = mockWorkbench();
const { reply } = server;
const { page, open } = describePages(server, insight);

const firm = { id: 3, name: '青岚建设有限公司' };
const owner = { id: 4, name: '云汀市水务局' };
const rival = { id: 5, name: '枕流市政有限公司' };
const award = testNotice({ title: '东港泵站中标公告', kind: 'award' });

describe('organisations', () => {
  const listed = { ...firm, roles: ['winner'], notices: 12, wins: 7, awardFen: 860_0000_00 };
  const customer = { ...owner, relation: 'customer', projects: 2, notices: 6 };

  page(paths.organisationQuery, {
    loads: [[listOrganisations, listOf(listed)]],
    empty: ['共 0 家', '没有符合条件的企业'],
    filled: ['共 1 家', '青岚建设有限公司 12 7 860万元'],
    action: 'finds a firm by a part of its name',
    async act({ fill, press, sees, seesNo }) {
      const asked = reply(listOrganisations, listOf(rival));
      await fill({ 企业名称: ' 枕流 ' });
      await press('查询');
      await sees('枕流市政有限公司');
      await seesNo(firm.name);
      expect(asked).toMatchObject([{ name: '枕流', page: 1 }]);
    },
  });

  page(paths.organisationBase, {
    loads: [[listOrganisations, listOf(listed)]],
    besides: [[getEnterpriseFilter, { regions: ['江苏省'] }]],
    empty: ['没有符合条件的企业'],
    filled: ['青岚建设有限公司 12 7 860万元'],
    action: 'counts the wins of one region',
    async act({ choose, sees }) {
      const asked = reply(listOrganisations, listOf({ ...listed, notices: 5, wins: 2 }));
      await choose('项目地区', '江苏省');
      await sees('青岚建设有限公司 5 2');
      expect(asked).toMatchObject([{ region: '江苏省' }]);
    },
  });

  const won = { side: 'winner', named: 9, total: { deals: 7, notices: 8, fen: 860_0000_00 } };
  const profile = {
    ...firm,
    notices: 12,
    sides: [won],
    shortlistings: { listed: 4, decided: 3, won: 1 },
    qualifications: [{ name: '市政公用工程施工总承包', grade: '二级' }],
  };

  page(paths.organisation, {
    at: `${paths.organisation}?id=3`,
    loads: [
      [getOrganisation, profile, firm],
      [
        listOrganisationRelations,
        [{ ...firm, items: [{ ...customer, ...rival, relation: 'rival' }] }],
      ],
      [listOrganisationContacts, listOf({ person: '林工', phone: '025-00000000' })],
    ],
    empty: ['已收录的公告中没有记录', '资质名录中没有该企业', '没有联系人'],
    filled: [
      '中标公告 9 中标次数 7 中标金额 860万元',
      '中标率 样本不足',
      '枕流市政有限公司 2 6 条',
      '市政公用工程施工总承包 二级',
      '林工 025-00000000',
    ],
    action: 'leads from a figure to the notices behind it',
    async act({ press, sees }) {
      const asked = reply(listOrganisationHistory, { ...listOf(award), name: firm.name });
      await press('860万元');
      await sees('计入统计的成交：共 1 条公告', award.title);
      expect(asked).toMatchObject([{ id: 3, side: 'winner', basis: 'deals' }]);
    },
  });

  page(paths.organisationHistory, {
    at: `${paths.organisationHistory}?id=3`,
    loads: [[listOrganisationHistory, { ...listOf(award), name: firm.name }, { name: firm.name }]],
    empty: ['中标历史：共 0 条公告', '没有这类公告'],
    filled: ['中标历史：共 1 条公告', award.title],
    action: 'turns to what the firm has tendered',
    async act({ press, sees }) {
      const tender = testNotice({ title: '厂区道路招标公告' });
      const asked = reply(listOrganisationHistory, { ...listOf(tender), name: firm.name });
      await press('招标历史');
      await sees('招标历史：共 1 条公告', tender.title);
      expect(asked).toMatchObject([{ id: 3, side: 'owner' }]);
    },
  });

  const centre = { ...firm, total: 1, items: [customer] };

  page(paths.organisationGraph, {
    at: `${paths.organisationGraph}?id=3`,
    loads: [[listOrganisationRelations, [centre], [firm]]],
    empty: ['没有可画的关系'],
    filled: ['共 1 条直接关系', '云汀市水务局 客户 2 个'],
    action: 'expands a related firm',
    async act({ press, sees }) {
      const supplier = { ...rival, relation: 'supplier', projects: 8 };
      const asked = reply(listOrganisationRelations, [centre, { ...owner, items: [supplier] }]);
      await press('展开云汀市水务局');
      await sees('枕流市政有限公司 云汀市水务局的供应商 8 个');
      expect(asked).toMatchObject([{ id: 3, expanded: [4] }]);
    },
  });

  it.each([paths.organisation, paths.organisationHistory, paths.organisationGraph])(
    '%s asks for a firm when the address names none',
    (path) => open(`${path}?id=abc`).sees('请先选择一家企业'),
  );
});

describe('markets', () => {
  const pumps = { ...emptyQuery('notice'), keywords: ['泵站'] };
  const winner = { name: firm.name, wins: 3, splitFen: 420_0000_00 };
  const uncompared = { comparison: { status: 'undated' } };
  const market = {
    ...uncompared,
    basis: { notices: 6 },
    size: { notices: 6, projects: 4, budgetFen: 900_0000_00 },
    winners: [winner],
  };

  page(paths.market, {
    at: `${paths.market}?keywords=泵站`,
    loads: [[analyseMarket, market, uncompared]],
    besides: [[listMarketProducts]],
    empty: ['没有符合条件的公告'],
    filled: ['公告数 6 项目数 4 预算金额 900万元', '样本太少，只列数字', firm.name],
    action: 'lists the notices behind a row, within the same market',
    async act({ press, sees }) {
      const asked = reply(listMarketPart, { ...listOf(award), label: firm.name });
      await press(firm.name);
      await sees('青岚建设有限公司，共 1 条公告');
      expect(asked).toMatchObject([{ query: pumps, part: { of: 'winner', name: firm.name } }]);
    },
  });

  const band = { of: 'discount', band: 3 };

  page(paths.marketPart, {
    at: partAddress(pumps, band),
    loads: [[listMarketPart, { total: 21, items: [award], label: '下浮 10%–15%' }]],
    empty: ['没有这类公告'],
    filled: ['下浮 10%–15%，共 21 条公告', award.title],
    action: 'turns the page of the same band',
    async act({ press, sees }) {
      const last = testNotice({ id: 2, title: '西河泵站中标公告' });
      const asked = reply(listMarketPart, { total: 21, items: [last] });
      await press('转到第 2 页');
      await sees(last.title);
      expect(asked).toMatchObject([{ query: pumps, part: band, page: 2 }]);
    },
  });

  const basis = { notices: 40 };

  page(paths.rankings, {
    loads: [[rankMarket, { basis, winBasis: basis, winners: [{ ...winner, rank: 1 }] }]],
    besides: [[listMarketProducts]],
    empty: ['没有符合条件的公告'],
    filled: ['1. 青岚建设有限公司 420万元 3'],
    action: 'ranks by the number of wins',
    async act({ press, sees }) {
      const winners = [{ name: rival.name, rank: 1, wins: 9, splitFen: 50_0000_00 }];
      const asked = reply(rankMarket, { basis, winBasis: basis, winners });
      await press('按数量');
      await sees('1. 枕流市政有限公司 9 50万元');
      expect(asked).toMatchObject([{ by: 'count' }]);
    },
  });
});

describe('forecasts', () => {
  const forecast = {
    id: 7,
    source: 'contract',
    status: 'ahead',
    title: '院区保洁服务中标公告',
    buyer: '云汀市第二医院',
    amountFen: 50_0000_00,
    from: '2026-04-02',
    to: '2026-07-31',
    basis: 'term',
    quote: '服务期限:两年',
    contractEndsOn: '2026-07-01',
  };

  page(paths.forecasts, {
    at: `${paths.forecasts}?source=contract&industry=无`,
    loads: [[listForecasts, listOf(forecast)]],
    empty: ['没有符合条件的预测'],
    filled: [forecast.title, '2026-04-02 至 2026-07-31 按服务期推算', '50万元 上次中标金额'],
    action: 'keeps the valid filters of the address on another tab',
    async act({ press, sees }) {
      const asked = reply(listForecasts);
      await press('已过窗口');
      await sees('窗口已过、仍未收录到招标公告的项目会列在这里');
      expect(asked).toMatchObject([{ source: 'contract', status: 'overdue' }]);
      expect(asked[0].industry).toBeUndefined();
    },
  });

  const evidence = [testNotice({ id: 8, title: '院区保洁服务招标公告' })];

  page(paths.forecast, {
    at: '/forecast/7',
    loads: [[getForecast, { ...forecast, evidence }, refusal('404', '这条预测已不存在')]],
    empty: ['这条预测已不存在'],
    filled: [/2026-04-02 至 2026-07-31.*服务期限:两年.*2026-07-01 到期/, '院区保洁服务招标公告'],
    action: 'opens the notice that it rests on',
    async act({ press }) {
      await press('院区保洁服务招标公告');
      expect(location.pathname).toBe('/detail/notice/8');
    },
  });
});

describe('reports', () => {
  const done = { title: '去年的报告', status: 'done', pages: 5 };
  const besides = [[listOrganisations], [listMarketProducts], [saveReportBuyPoint]];

  page(paths.enterpriseReports, {
    at: `${paths.enterpriseReports}?organisation=3`,
    loads: [
      [previewReport, { title: firm.name, notices: 4 }],
      [listReports, listOf(done)],
    ],
    besides: [...besides, [getReportOffer, { priceFen: 99_00 }]],
    empty: ['没有可分析的公告', '还没有报告'],
    filled: [/4 条公告.*不作结论.*每份 ¥99/, /去年的报告.*5 页/],
    action: 'orders a report that has to be paid for',
    async act({ press, sees }) {
      const unpaid = { title: '青岚建设企业报告', status: 'unpaid' };
      const orders = reply(orderReport, { ...unpaid, orderNo: 'N00001' });
      reply(listReports, listOf(unpaid));
      await press('付款并生成');
      await sees(/青岚建设企业报告.*待支付/);
      expect(orders).toMatchObject([{ subject: { kind: 'enterprise', organisationId: 3 } }]);
    },
  });

  page(paths.industryReports, {
    at: `${paths.industryReports}?keywords=泵站`,
    loads: [
      [getReportOffer, { perMonth: 10, leftThisMonth: 2 }],
      [previewReport, { title: '泵站行业报告', notices: 240 }],
    ],
    besides: [...besides, [listReports]],
    empty: ['没有可分析的公告'],
    filled: ['泵站行业报告，依据已收录的 240 条公告', '共 10 份，还剩 2 份'],
    action: 'makes a report from the allowance',
    async act({ fill, press, sees }) {
      const orders = reply(orderReport, { status: 'waiting' });
      reply(getReportOffer, { perMonth: 10, leftThisMonth: 1 });
      await fill({ '自定义封面标题（选填）': '一季度泵站' });
      await press('生成报告');
      await sees('已开始生成', '还剩 1 份');
      expect(orders).toMatchObject([
        { title: '一季度泵站', subject: { kind: 'industry', query: { keywords: ['泵站'] } } },
      ]);
    },
  });

  it('leaves a member without the right the sample and earlier reports', async () => {
    reply(getReportOffer);
    reply(listReports, listOf(done));
    const { sees } = open(paths.enterpriseReports, { viewer: { rights: { granted: [] } } });
    await sees(done.title);
    const names = [...document.querySelectorAll('button')].map(({ textContent }) => textContent);
    expect(names).toEqual(['下载样例', '升级会员', '下载', '删除']);
  });
});
