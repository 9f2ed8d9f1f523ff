import { waitFor } from '@testing-library/react';
import { refusal } from '@tw/api/testing';
import { paths, pathWith, searchNotices } from '@tw/contract';
import {
  correctNotice,
  eraseContact,
  findOrganisationsToMerge,
  getCuratedNotice,
  getFieldFill,
  listContactErasures,
  listFactReports,
  listNoticeDecisions,
  listOrganisationAliases,
  mergeOrganisations,
  readClauses,
  takeDownNotice,
} from '@tw/contract-curation';
import {
  addKnownSites,
  addSite,
  detectSite,
  getSourceSettings,
  getUpload,
  importUpload,
  listImportBatches,
  listKnownSites,
  listSourceHealth,
  listUploads,
  switchSource,
  updateSource,
} from '@tw/contract-intake';
import { describePages, listOf, mockWorkbench, testNotice, testNow } from '@tw/ui/testing';
import { dataPages } from '.';

const server = mockWorkbench();
const { reply } = server;
const { page, open } = describePages(server, { pages: dataPages });

const title = '青禾路改造招标公告';

describe('importing', () => {
  const file = { id: 4, name: '三月公告.xlsx', status: 'ready' };
  const batch = {
    id: 2,
    label: '二月公告.csv',
    origin: 'upload',
    status: 'done',
    added: 120,
    updated: 3,
  };
  const report = {
    read: 10,
    added: 9,
    rejected: listOf({ row: 6, reason: '没有标题' }),
    notices: [{ title, kind: 'tender' }],
  };

  page(paths.officeImport, {
    loads: [
      [listImportBatches, listOf(batch)],
      [listUploads, [file]],
    ],
    empty: [/只需企业名称和资质名称。 导入记录.*没有导入记录/],
    filled: ['三月公告.xlsx 待确认', '二月公告.csv 第 2 批 · 页面上传 已导入 120 3 0'],
    action: 'imports the trial run that was read',
    async act({ press, sees }) {
      reply(getUpload, { ...file, revision: 3, report });
      await press(file.name);
      await sees('尚未写入任何数据', '将新增 9', '第 6 行 没有标题 整行拒绝', title);

      const started = reply(importUpload);
      reply(getUpload, { ...file, status: 'done', batchId: 3, report });
      await press('导入 9 行');
      await sees('导入完成', '撤销导入');
      expect(started).toEqual([{ id: 4, revision: 3 }]);
    },
  });

  it('says why an import stopped, and offers to go on', async () => {
    reply(getUpload, { ...file, status: 'failed', batchId: 3, error: '磁盘已满' });
    await open(`${paths.officeImport}?upload=4`).sees('撤销导入 继续导入', '磁盘已满');
  });
});

describe('sources', () => {
  const site = { name: 'yunting', label: '云汀市交易中心' };
  const timing = { everyMinutes: 30, quietHours: 72 };
  const stalled = { ...site, ...timing, condition: 'stalled' };

  page(paths.officeSources, {
    loads: [[listSourceHealth, { sources: [stalled] }]],
    empty: ['还没有采集来源'],
    filled: [/云汀市交易中心.*已中断/, '每 30 分钟'],
    action: 'turns a source off',
    async act({ press, sees }) {
      const sent = reply(switchSource);
      reply(listSourceHealth, { sources: [{ ...stalled, condition: 'off' }] });
      await press('停用');
      await press('停用');
      await sees(/云汀市交易中心.*已停用/);
      expect(sent).toEqual([{ name: 'yunting', enabled: false }]);
    },
  });

  const known = { ...site, province: '江苏省', siteClass: '市级平台', state: 'absent' };
  const closed = {
    ...known,
    name: 'zhenliu',
    label: '枕流市交易中心',
    basis: '须登录',
    state: 'closed',
  };
  const elsewhere = { ...known, name: 'qinglan', label: '青岚市交易中心', province: '浙江省' };

  page(paths.officeKnownSites, {
    at: `${paths.officeKnownSites}?province=江苏省`,
    loads: [[listKnownSites, [known, closed, elsewhere]]],
    empty: ['目录中没有这样的站点'],
    filled: ['云汀市交易中心 江苏省 市级平台 — 未添加', '须登录 — 无法采集'],
    action: 'turns on the open sites of one province',
    async act({ press, sees }) {
      const sent = reply(addKnownSites);
      reply(listKnownSites, [{ ...known, state: 'on' }, closed]);
      await press('启用这 1 个站点');
      await press('启用');
      await sees('市级平台 — 已启用');
      expect(sent).toEqual([{ names: ['yunting'], enabled: true }]);
    },
  });

  page(paths.officeNewSource, () => {
    const url = 'https://yunting.example/list';
    async function detect(outcome) {
      const asked = reply(detectSite, outcome);
      const visit = open(paths.officeNewSource);
      await visit.fill({ 列表页网址: url });
      await visit.press('识别');
      await waitFor(() => expect(asked).toEqual([{ url }]));
      return visit;
    }

    it.each([
      ['finds no list', { reason: '页面中没有公告列表' }, '页面中没有公告列表'],
      ['fails', refusal('503', '服务正在维护'), '服务正在维护'],
    ])('keeps the address and offers nothing to add when detection %s', async (_, outcome, why) => {
      const { sees, seesNo, field } = await detect(outcome);
      await sees(why);
      await seesNo('添加为来源');
      expect(await field('列表页网址')).toHaveValue(url);
    });

    it('shows what it found, and adds the site', async () => {
      const found = { label: site.label, province: '江苏省', reading: '{"kind":"list"}' };
      const added = reply(addSite, { name: site.name });
      reply(listSourceHealth, { sources: [{ ...stalled, condition: 'starting' }] });
      const { press, sees } = await detect({ found, rows: [{ title }], notices: [{ title }] });
      await sees(`${title} 没有正文`, '第一页共 1 条');
      await press('添加');
      await sees(/云汀市交易中心.*首次采集/);
      expect(added).toEqual([{ ...found, enabled: true }]);
    });
  });

  const settings = { ...site, ...timing, place: 'yunting.example', delaySeconds: 2, reading: '{}' };

  page(paths.officeSource, {
    at: pathWith(paths.officeSource, site.name),
    loads: [[getSourceSettings, settings, refusal('404', '没有这个来源')]],
    empty: ['没有这个来源'],
    filled: ['云汀市交易中心 yunting.example', '读取规则'],
    action: 'saves a longer interval and nothing else',
    async act({ fill, press, sees }) {
      const saved = reply(updateSource);
      await fill({ '采集间隔（分钟）': '60' });
      await press('保存');
      await sees('已保存');
      expect(saved).toMatchObject([
        { ...site, everyMinutes: 60, quietHours: 72, delaySeconds: 2, reading: '{}', seen: timing },
      ]);
    },
  });
});

const dated = { field: 'publishedAt', filled: 1999, expected: 2000 };
const sites = [{ site: 'yunting.example', notices: 40 }];

page(paths.officeQuality, {
  loads: [[getFieldFill, { notices: 2000, fields: [dated], sites }]],
  empty: ['没有可统计的公告'],
  filled: ['发布日期 99.9% 1 2,000'],
  action: 'narrows the figures to one site',
  async act({ choose, sees }) {
    const asked = reply(getFieldFill, { fields: [{ ...dated, filled: 40, expected: 40 }], sites });
    await choose('网站', 'yunting.example（40）');
    await sees('发布日期 100.0% 0 40');
    expect(asked).toEqual([{ site: 'yunting.example' }]);
  },
});

describe('notices', () => {
  const report = {
    noticeId: 7,
    title,
    field: 'requirements.demand',
    lot: '二标段',
    status: 'open',
  };
  const merged = {
    kind: 'merge',
    noticeId: 8,
    keptId: 9,
    title: '东港泵站中标公告',
    reason: '重复',
  };

  page(paths.officeNotices, {
    loads: [
      [listFactReports, listOf(report)],
      [listNoticeDecisions, listOf(merged)],
    ],
    empty: ['没有待处理的反馈', '没有处理记录'],
    filled: [`${title} #7 二标段 资质要求`, '东港泵站中标公告 #8 并入 #9 合并 重复'],
    action: 'finds a notice and takes it down',
    async act({ fill, press, sees }) {
      const notice = testNotice({ id: 11, title: '误发的测试公告' });
      const asked = reply(searchNotices, listOf(notice));
      await fill({ '标题中的词、#编号或详情页链接': '测试' });
      await press('查找');
      await press('下架');
      expect(asked).toMatchObject([{ keywords: ['测试'], scope: 'title' }]);

      const sent = reply(takeDownNotice);
      const decision = { kind: 'takeDown', noticeId: 11, title: notice.title, reason: '误发' };
      reply(searchNotices);
      reply(listNoticeDecisions, listOf(decision));
      await fill({ 原因: '误发' });
      await press('下架');
      await sees('没有找到公告', '误发的测试公告 #11 下架 误发');
      expect(sent).toEqual([{ id: 11, reason: '误发' }]);
    },
  });

  it('lead from a member’s report to its lot, and show how a typed demand is read', async () => {
    const demand = {
      type: 'qualification',
      name: '钢结构工程专业承包',
      subtype: null,
      grade: '二级',
    };
    reply(listNoticeDecisions);
    reply(listFactReports, listOf(report));
    reply(getCuratedNotice, {
      id: 7,
      title,
      facts: { kind: 'tender', lots: [{ name: '二标段' }] },
      changedSince: [{ lot: '二标段', field: 'budgetFen', from: null, to: 560_0000_00 }],
    });
    reply(readClauses, { demand });
    const sent = reply(correctNotice);
    const { press, fill, sees } = open(paths.officeNotices);

    await press('更正');
    await sees('更正标段：二标段', '后续公告已改为 560万元');
    await fill({ 资质要求: '钢结构贰级', 原因: '核对原文' });
    await sees('识别为：钢结构工程专业承包 二级');
    await press('保存更正');
    await waitFor(() =>
      expect(sent).toMatchObject([
        { values: { lots: [{ name: '二标段', requirements: { demand } }] } },
      ]),
    );
  });
});

const misspelt = { id: 3, name: '青岚建没有限公司', notices: 2 };
const proper = { id: 5, name: '青岚建设有限公司', notices: 31 };

page(paths.officeOrganisations, {
  at: `${paths.officeOrganisations}?name=青岚`,
  loads: [
    [findOrganisationsToMerge, listOf(misspelt, proper)],
    [
      listOrganisationAliases,
      listOf({ name: '枕流市政', keptName: '枕流市政有限公司', reason: '简称' }),
    ],
  ],
  empty: ['没有找到企业', '还没有合并过企业'],
  filled: ['青岚建设有限公司 31', '枕流市政 枕流市政有限公司 简称'],
  action: 'merges the first chosen into the second',
  async act({ press, fill, sees }) {
    const sent = reply(mergeOrganisations);
    reply(
      listOrganisationAliases,
      listOf({ name: misspelt.name, keptName: proper.name, reason: '错字' }),
    );
    await press('并入另一家');
    await press('并入此项');
    await fill({ 原因: '错字' });
    await press('合并');
    await sees('青岚建没有限公司 青岚建设有限公司 错字');
    expect(sent).toEqual([{ id: 3, keptId: 5, reason: '错字' }]);
  },
});

const erased = { phone: '137****0001', reason: '本人来函', records: 4, finishedAt: testNow };

page(paths.officeContacts, {
  loads: [[listContactErasures, listOf(erased)]],
  empty: ['还没有屏蔽记录'],
  filled: ['137****0001 已清除 4 本人来函'],
  action: 'starts to erase a number',
  async act({ press, fill, sees }) {
    const sent = reply(eraseContact);
    reply(listContactErasures, listOf({ phone: '137****0002', progress: 0.25 }));
    await press('登记屏蔽');
    await fill({ 电话: '13711110002', 原因: '本人来电' });
    await press('屏蔽');
    await sees('137****0002 清除中 25%');
    expect(sent).toEqual([{ phone: '13711110002', email: '', person: '', reason: '本人来电' }]);
  },
});
