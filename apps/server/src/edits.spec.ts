import * as contract from '@tw/contract-all';
import { z } from 'zod';
import { openInProcess } from './testing/open-in-process';

const declared = contract.callsIn(contract);
const edits = declared.filter(({ call }) => contract.isEdit(call));

/** Calls that look like edits and have nothing to merge, each with the reason. */
const notEdits = {
  'sets one value, by a control that names it': [
    'markNoticesRead',
    'markSubscriptionRead',
    'muteProject',
    'suspendSubAccount',
    'switchSource',
    'switchSubscription',
    'tickChecklistItem',
  ],
  'asks for proof, and ends the other sessions': ['updatePassword', 'updatePhone'],
  'only adds an event': ['saveKeywordBuyPoint', 'saveReportBuyPoint'],
  'stores nothing until an import names its revision': ['recheckUpload'],
};

it('declares with edit() every call that saves over a record', () => {
  const others = declared.filter(
    ({ name, call }) =>
      !contract.isEdit(call) &&
      (call.method === 'PUT' ||
        (call.method === 'POST' &&
          /^(update|save|change|set|edit|correct|replace)[A-Z]/.test(name))),
  );
  expect(others.map(({ name }) => name).sort()).toEqual(Object.values(notEdits).flat().sort());
});

const fieldsIn = (schema): string[] =>
  typeof schema === 'object' && schema
    ? [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(fieldsIn)]
    : [];

it('has a word for every field that can clash', () => {
  const unnamed = edits.flatMap(({ call: { input, edit } }) =>
    fieldsIn(z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' })).filter(
      (field) =>
        !contract.fieldLabels.has(field) &&
        !edit.labels?.[field] &&
        !['seen', ...(edit.besides ?? [])].includes(field),
    ),
  );
  expect(unnamed).toEqual([]);
});

let product, member, admin, noticeId, cardId, entrustmentId;

const inDays = (days: number) => contract.shanghaiDay(Date.now() + days * contract.dayMs);
const bank = {
  TRANSFER_PAYEE: '示例公司',
  TRANSFER_BANK: '示例银行',
  TRANSFER_ACCOUNT_NO: '1234567890',
};
const contacts = { contact: '林工', phone: '13900000009' };
const held = (name: string, grade = '一级') => ({ name, grade, expiresOn: null });

beforeAll(async () => {
  product = await openInProcess(bank);
  member = await product.addUser('13900000001');
  admin = await product.addUser('13900000002', ['admin']);
  const publisher = await product.addUser('13900000003');
  const answers = {
    ...contacts,
    project: '汀南泵站改造工程',
    buyer: '汀南水务有限公司',
    province: '江苏省',
    workType: '施工',
    deadline: `${inDays(20)}T09:30`,
    body: '更换三台水泵。',
  };
  const draft = { type: 'entrustment', answers, submit: true } as const;
  const { id } = await publisher.call(contract.createTender, draft);
  const { revision } = await admin.call(contract.getQueuedTender, { id });
  await admin.call(contract.approveTender, { id, revision });
  await product.platform.jobs.runDue();
  entrustmentId = id;
  noticeId = (await member.call(contract.getEntrustment, { id })).notice.id;
  cardId = (await member.call(contract.addBidCard, { noticeId })).id;
});

const mine = (call, input = {}) => member.call(call, input);
const staff = (call, input = {}) => admin.call(call, input);
const within = (field: string, changes: object) => (seen) => ({
  [field]: { ...seen[field], ...changes },
});

/**
 * For each edit: how its page reads the record, what a first window saves, another value for that
 * field, and a change to some other field. `make` stores the record, where a new store has none.
 */
const windows = {
  updateCompanyInfo: {
    make: () =>
      mine(contract.updateCompanyInfo, { name: '岚汀建设', qualifications: [held('钢结构')] }),
    open: () => mine(contract.getCompanyInfo),
    first: { qualifications: [held('钢结构', '二级')] },
    rival: { qualifications: [held('钢结构', '三级')] },
    other: { name: '岚汀建设有限公司' },
  },
  updateStanding: {
    open: () => mine(contract.getStanding),
    first: { credit: { clean: true, grade: 'AA' } },
    rival: { credit: { clean: true, grade: 'A' } },
    other: { safetyLicence: { held: true, expiresOn: null } },
  },
  updateBaseUserInfo: {
    open: () => mine(contract.getBaseUserInfo),
    first: { nickName: '小林' },
    rival: { nickName: '老林' },
    other: { email: 'lin@example.com' },
  },
  changeBidCard: {
    async open() {
      const { stage, owner, regime } = await mine(contract.getBidCard, { id: cardId });
      return { id: cardId, stage, ownerId: owner.userId, regime };
    },
    first: { stage: 'submitted' },
    rival: { stage: 'preparing' },
    other: { regime: contract.bidRegime.options.at(-1) },
  },
  saveBidDate: {
    make: () =>
      mine(contract.addBidDate, { id: cardId, title: '内部评审', at: Date.UTC(2030, 0, 1) }),
    async open() {
      const { dates } = await mine(contract.getBidCard, { id: cardId });
      const { term, title, at } = dates.find(({ name }) => name === 'own');
      return { id: cardId, term, title, at };
    },
    first: { at: Date.UTC(2030, 0, 2) },
    rival: { at: Date.UTC(2030, 0, 3) },
    other: { title: '定价会' },
  },
  saveBidAmount: {
    async open() {
      const [{ name, amountFen }] = (await mine(contract.getBidCard, { id: cardId })).amounts;
      return { id: cardId, name, amountFen };
    },
    first: { amountFen: 700_000_000 },
    rival: { amountFen: 800_000_000 },
  },
  saveBidDeposit: {
    make: () =>
      mine(contract.saveBidDeposit, {
        id: cardId,
        round: 1,
        amountFen: 5_000_000,
        form: 'cash',
        paidOn: inDays(-9),
      }),
    open: async () => ({
      ...(await mine(contract.getBidCard, { id: cardId })).deposits[0],
      id: cardId,
    }),
    first: { returnedOn: inDays(-1) },
    rival: { returnedOn: inDays(-2) },
    other: { amountFen: 6_000_000 },
  },
  updateSubscription: {
    make: () => mine(contract.createSubscription, { name: '泵站', query: { keywords: ['泵站'] } }),
    open: async () => (await mine(contract.listSubscriptions)).byType.bidding[0],
    first: within('query', { regions: ['江苏省'] }),
    rival: within('query', { regions: ['浙江省'] }),
    other: { name: '泵站改造' },
  },
  saveFollowPlan: {
    open: async () => (await mine(contract.getPushSettings)).followPlan,
    first: { digestHours: [8] },
    rival: { digestHours: [17] },
    other: { inbox: false },
  },
  saveExportTemplate: {
    make: () => mine(contract.saveExportTemplate, { name: '周报', fields: ['title'] }),
    open: async () => (await mine(contract.listExportTemplates))[0],
    first: { fields: ['title', 'city'] },
    rival: { fields: ['url', 'title'] },
    other: { name: '月报' },
  },
  saveTender: {
    make: () => mine(contract.createTender, { type: 'tender', answers: { project: '围墙' } }),
    async open() {
      const [{ id }] = (await mine(contract.listOwnTenders)).items;
      return mine(contract.getOwnTender, { id });
    },
    first: within('answers', { budget: '100' }),
    rival: within('answers', { budget: '200' }),
  },
  replyToEntrustment: {
    make: () =>
      mine(contract.replyToEntrustment, {
        id: entrustmentId,
        answers: { ...contacts, company: '岚汀建设', offer: '三十天完工' },
      }),
    open: async () => ({
      ...(await mine(contract.getEntrustment, { id: entrustmentId })).ownReply,
      id: entrustmentId,
    }),
    first: within('answers', { quote: '100' }),
    rival: within('answers', { quote: '200' }),
  },
  requestInvoice: {
    async make() {
      const { id: upgradeId } = (await staff(contract.listLevels)).at(-1);
      const level = { upgradeId, provinces: [], payType: 'bankTransfer' };
      const { orderNo, amountFen } = await mine(contract.orderMemberLevel, level);
      await staff(contract.confirmTransfer, { orderNo, amountFen, reference: 'HK001' });
      await product.platform.jobs.runDue();
      const invoice = { type: 'ordinary', title: '岚汀建设', email: 'lin@example.com' };
      await mine(contract.requestInvoice, { ...invoice, orderNo });
    },
    async open() {
      const [{ orderNo, invoice }] = (await mine(contract.listOrders)).items;
      return { ...invoice, orderNo };
    },
    first: { title: '岚汀建设有限公司' },
    rival: { title: '岚汀建设集团' },
    other: { email: 'caiwu@example.com' },
  },
  correctNotice: {
    async open() {
      const { facts } = await staff(contract.getCuratedNotice, { id: noticeId });
      return { values: { budgetFen: facts.budgetFen }, id: noticeId, reason: '对照原文' };
    },
    first: { values: { budgetFen: 100_000_000 } },
    rival: { values: { budgetFen: 200_000_000 } },
  },
  updateLevel: {
    open: async () => (await staff(contract.listLevels)).at(-1),
    first: { priceFen: 3_000_000 },
    rival: { priceFen: 4_000_000 },
    other: within('rights', { subscriptions: 300 }),
  },
  setServiceAllowance: {
    open: async () => (await staff(contract.getServiceList)).levels[0],
    first: within('allowance', { [contract.serviceKind.options[0]]: 7 }),
    rival: within('allowance', { [contract.serviceKind.options[0]]: 8 }),
  },
  updateBrand: {
    open: () => staff(contract.getPhoneConfig),
    first: { phone: '400-111-1111' },
    rival: { phone: '400-222-2222' },
    other: { footerText: '新的页脚' },
  },
  updateMenuEntry: {
    open: async () => (await staff(contract.listMenuChildren))[0],
    first: { title: '首页' },
    rival: { title: '总览' },
    other: { isNew: true },
  },
  updateStaff: {
    make: () =>
      staff(contract.addStaff, { phone: '13900000004', nickName: '小周', roles: ['support'] }),
    open: async () => (await staff(contract.listStaff)).find(({ phone }) => phone.endsWith('4')),
    first: { nickName: '周一' },
    rival: { nickName: '周二' },
    other: { active: false },
  },
  updateDictDetail: {
    open: async () => ({
      ...(await staff(contract.listDictDetails, { dictName: 'item_amount' })).items[0],
      dictName: 'item_amount',
    }),
    first: { label: '小项目' },
    rival: { label: '小额' },
    other: { value: '-77' },
  },
  updateSynonymGroup: {
    make: () => staff(contract.addSynonymGroup, { words: ['泵房', '泵站'] }),
    open: async () => (await staff(contract.listSynonymGroups)).items[0],
    first: { words: ['泵房', '泵站', '水泵站'] },
  },
  updateFalseFriends: {
    make: () => staff(contract.addFalseFriends, { word: '泵站', phrases: ['泵站路'] }),
    open: async () => (await staff(contract.listFalseFriendEntries)).items[0],
    first: { phrases: ['泵站路', '泵站村'] },
  },
  updateSource: {
    make: () => staff(contract.addKnownSites, { names: ['ccgp'], enabled: false }),
    open: () => staff(contract.getSourceSettings, { name: 'ccgp' }),
    first: { everyMinutes: 30 },
    rival: { everyMinutes: 90 },
    other: { label: '政府采购网' },
  },
  saveHolidayYear: {
    make: () => staff(contract.saveHolidayYear, { year: 2099, holidays: '1月1日' }),
    async open() {
      const [{ year, holidays }] = await staff(contract.listHolidayYears);
      return { year, holidays: contract.formatDayRanges(holidays, year), workdays: '' };
    },
    first: { holidays: '1月1日至3日' },
    rival: { holidays: '1月1日，5月1日' },
  },
};

it.each(edits)('$name loses nothing that another window has saved', async ({ name, call }) => {
  expect(Object.keys(windows)).toContain(name);
  const { make, open, first, rival, other = {} } = windows[name];
  const { call: send, reply } = call.access === 'staff' ? admin : member;
  await make?.();
  const seen = await open();
  const changed = (change) => (typeof change === 'function' ? change(seen) : change);
  const formWith = (change) => ({ ...seen, ...changed(change), seen });

  await send(call, formWith(first));
  await send(call, formWith(other));
  const merged = { ...changed(other), ...changed(first) };
  expect(await open()).toMatchObject(merged);
  // A list whose items are single words has nothing that can clash.
  if (!rival) return;

  const { code, data } = await reply(call, formWith(rival));
  expect(code).toBe('409');
  expect(data.clashes).toMatchObject([{ field: expect.stringMatching(/^[^a-z]+$/) }]);
  expect(await open()).toMatchObject(merged);

  const unread = Object.keys(data.settled.mine).filter(
    (field) =>
      !(field in data.settled.mine.seen) && !/^(seen|id|userId|levelId|orderNo|year)$/.test(field),
  );
  expect(unread.filter((field) => !call.edit.besides?.includes(field))).toEqual([]);

  await send(call, data.settled.mine);
  expect(await open()).toMatchObject({ ...merged, ...changed(rival) });
});

describe("a company's qualifications", () => {
  const save = (qualifications, seen?) =>
    member.reply(contract.updateCompanyInfo, { qualifications, seen });

  it('keep those that ten windows add at once', async () => {
    await save([]);
    const names = Array.from({ length: 10 }, (_, at) => `专业${at}`);
    await Promise.all(names.map((name) => save([held(name)], { qualifications: [] })));
    const { qualifications } = await mine(contract.getCompanyInfo);
    expect(qualifications.map(({ name }) => name).sort()).toEqual(names);
  });

  it('refuse one that is held already', async () => {
    const { code, message } = await save([held('钢结构'), held('钢 结构', '二级')]);
    expect([code, message]).toEqual(['400', '已登记过“钢结构”，请修改原有的那一项']);
  });
});

describe('a deposit', () => {
  const deposit = () => ({ id: cardId, round: 1, amountFen: 100, form: 'cash', paidOn: inDays(0) });
  const remove = () => mine(contract.removeBidDeposit, { id: cardId, round: 1 });

  it('is not replaced by a colleague who records it too', async () => {
    await remove();
    await mine(contract.saveBidDeposit, { ...deposit(), seen: null });
    const second = { ...deposit(), amountFen: 200, seen: null };
    expect((await member.reply(contract.saveBidDeposit, second)).data.clashes).toEqual([
      { field: '金额', seen: '（空）', theirs: '¥1', mine: '¥2' },
    ]);
  });

  it('is not brought back by a form that was open when it was deleted', async () => {
    await remove();
    const { code } = await member.reply(contract.saveBidDeposit, { ...deposit(), seen: deposit() });
    expect(code).toBe('404');
  });
});
