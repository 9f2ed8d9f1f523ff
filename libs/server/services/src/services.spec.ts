import { existsSync } from 'node:fs';
import { getNotice, listInbox, searchNotices } from '@tw/contract';
import { listNoticeDecisions, reverseNoticeDecision, takeDownNotice } from '@tw/contract-curation';
import {
  answerServiceRequest,
  applyService,
  approveTender,
  createTender,
  discardTenderDraft,
  downloadQueuedAttachment,
  downloadServiceAttachment,
  findEntrustment,
  getEntrustment,
  getOwnTender,
  getQueuedRequest,
  getQueuedTender,
  getServiceFrequency,
  getServiceList,
  getServiceRequest,
  listEntrustmentReplies,
  listOwnTenders,
  listProspects,
  listQueuedRequests,
  listQueuedTenders,
  listServiceRequests,
  rejectTender,
  removeTender,
  replyToEntrustment,
  retractEntrustmentReply,
  saveTender,
  setServiceAllowance,
  uploadServiceAttachment,
  withdrawTender,
  writeToServiceRequest,
} from '@tw/contract-services';
import { accountClosed } from '@tw/server-identity';
import { startIntake } from '@tw/server-intake/testing';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import { createServices } from './services';

let t, services, support;

beforeAll(async () => {
  t = await startIntake();
  services = await t.mount(createServices(t));
  support = await t.addUser({ staffRoles: ['support'] });
});

const member = (level = 'VIP会员') => t.addMember({ level });
const codeOf = async (call, input, who) => (await t.reply(call, input, who)).code;
const refusalOf = async (call, input, who) => (await t.reply(call, input, who)).message;

async function settle() {
  await t.runJobs();
  await t.search.catchUp();
}

async function newsOf(who) {
  await t.runJobs();
  return (await t.call(listInbox, { size: 100 }, who)).items.map(({ title }) => title);
}

const contact = { contact: '欧阳青', phone: '13800000001' };
const question = { subject: '废标条款', topic: '质疑与投诉', question: '能否质疑？', ...contact };
const consultation = { service: 'consultation', answers: question };
const apply = (who, attachmentIds = []) =>
  t.call(applyService, { ...consultation, attachmentIds }, who);
const upload = async (who, fileName = '招标文件.pdf', bytes = '%PDF') =>
  (await t.call(uploadServiceAttachment, {}, { ...who, fileName, bytes })).id;
const fileOf = async (id) => {
  const attachments = t.platform.db.selectFrom('serviceAttachments').select('file');
  return t.platform.files.path((await attachments.where('id', '=', id).executeTakeFirst()).file);
};

describe('a request', () => {
  it('goes from submitted to delivered, with messages and files both ways', async () => {
    const who = await member();
    const sent = await upload(who);
    const { id } = await apply(who, [sent]);
    const waiting = async () =>
      (await t.call(listQueuedRequests, { status: 'waiting' }, support)).items;
    expect(await waiting()).toMatchObject([
      { id, subject: '废标条款', applicant: { phone: who.phone } },
    ]);
    expect(await newsOf(support)).toEqual(['专家咨询申请待受理']);
    expect((await t.reply(downloadQueuedAttachment, { id: sent }, support)).body).toBe('%PDF');

    await t.call(answerServiceRequest, { id, status: 'accepted' }, support);
    expect(await waiting()).toEqual([]);
    await t.call(writeToServiceRequest, { id, text: '周五前可以吗' }, who);
    expect(await waiting()).toHaveLength(1);
    const result = await upload(support, '意见书.txt', '可以质疑');
    await t.call(
      answerServiceRequest,
      { id, status: 'delivered', attachmentIds: [result] },
      support,
    );

    expect((await t.call(getServiceRequest, { id }, who)).entries).toMatchObject([
      { side: 'member', status: 'submitted', attachments: [{ name: '招标文件.pdf', size: 4 }] },
      { side: 'staff', status: 'accepted' },
      { side: 'member', status: null, text: '周五前可以吗' },
      { side: 'staff', status: 'delivered', attachments: [{ id: result }] },
    ]);
    await t.call(writeToServiceRequest, { id, text: '谢谢' }, who);
    expect(await waiting()).toEqual([]);
    expect(await t.reply(downloadServiceAttachment, { id: result }, who)).toMatchObject({
      body: '可以质疑',
      headers: { 'content-type': 'application/octet-stream' },
    });
    expect(await newsOf(who)).toEqual(
      expect.arrayContaining(['专家咨询申请已受理', '专家咨询申请已交付']),
    );
  });

  it('takes only the moves that its status allows, and a reason when it is declined', async () => {
    const who = await member();
    const { id } = await apply(who);
    const move = (status, text?) => refusalOf(answerServiceRequest, { id, status, text }, support);
    expect(await move('delivered', '好了')).toContain('待受理');
    await move('accepted');
    expect(await refusalOf(writeToServiceRequest, { id, status: 'cancelled' }, who)).toContain(
      '办理中',
    );
    expect(await move('delivered')).toContain('交付内容');
    expect(await move('declined')).toContain('原因');
    await move('declined', '不在服务范围');
    expect(await refusalOf(writeToServiceRequest, { id, text: '为什么' }, who)).toContain('已谢绝');
  });

  it('names the field at fault, and reads figures as they are typed', async () => {
    const who = await member();
    const refusal = (changes) =>
      refusalOf(applyService, { ...consultation, answers: { ...question, ...changes } }, who);
    expect(await refusal({ subject: ' ' })).toBe('请填写问题概要');
    expect(await refusal({ topic: '占卜' })).toBe('咨询方向须从列表中选择');
    expect(await refusal({ phone: '123' })).toContain('联系电话须是');
    expect(await refusal({ question: '问\u0007' })).toContain('控制字符');

    const typed = { phone: '138 0000 0001', smallest: '１，２００，０００.5' };
    const answers = { offer: '电梯', clients: '学校', ...contact, ...typed };
    const { id } = await t.call(applyService, { service: 'clients', answers }, who);
    expect(
      (await t.call(getServiceRequest, { id }, who)).answers.map(({ value }) => value),
    ).toEqual(['电梯', '学校', '1,200,000.5', '欧阳青', '13800000001']);
  });

  it('is out of reach, with its files, of other members, other roles and the other brand', async () => {
    const [who, other] = [await member(), await member()];
    const [sent, unsent] = [await upload(who), await upload(who)];
    const { id } = await apply(who, [sent]);
    const abroad = await t.addUser({ brand: 'beta', staffRoles: ['admin'] });
    const finance = await t.addUser({ staffRoles: ['finance'] });

    expect(await codeOf(getServiceRequest, { id }, other)).toBe('404');
    expect(await codeOf(writeToServiceRequest, { id, status: 'cancelled' }, other)).toBe('404');
    for (const file of [sent, unsent]) {
      expect(await codeOf(downloadServiceAttachment, { id: file }, other)).toBe('404');
      expect(await codeOf(applyService, { ...consultation, attachmentIds: [file] }, other)).toBe(
        '400',
      );
    }
    expect((await t.call(listServiceRequests, {}, other)).total).toBe(0);
    expect((await t.call(listServiceRequests, {}, who)).items).toMatchObject([{ id }]);

    for (const [caller, code] of [
      [other, '403'],
      [finance, '403'],
      [abroad, '404'],
    ]) {
      expect(await codeOf(getQueuedRequest, { id }, caller)).toBe(code);
      expect(await codeOf(answerServiceRequest, { id, text: '你好' }, caller)).toBe(code);
      expect(await codeOf(downloadQueuedAttachment, { id: sent }, caller)).toBe(code);
    }
  });

  it('refuses a file that is empty or of another type', async () => {
    const who = await member();
    const refusal = (fileName, bytes) =>
      refusalOf(uploadServiceAttachment, {}, { ...who, fileName, bytes });
    expect(await refusal('页面.html', '<p>')).toContain('不支持“页面.html”');
    expect(await refusal('空.pdf', '')).toContain('空文件');
  });
});

describe('an allowance', () => {
  it('is spent once when two requests race, and comes back on cancelling', async () => {
    const who = await member('注册用户');
    const replies = await Promise.all([1, 2].map(() => t.reply(applyService, consultation, who)));
    const [won, lost] = replies.sort((a, b) => a.status - b.status);
    expect(lost.message).toBe('今年的 1 次专家咨询已用完，升级到标讯通会员后可申请');
    await t.call(writeToServiceRequest, { id: won.data.id, status: 'cancelled' }, who);
    expect(await t.call(getServiceFrequency, {}, who)).toMatchObject({
      consultation: { limit: 1, used: 0, left: 1 },
      advertising: { limit: 0, moreWith: '高级会员' },
    });
  });

  it('is shared with sub-accounts, whose requests stay their own', async () => {
    const main = await member();
    const sub = await t.addUser({ mainAccountId: main.userId });
    const { id } = await apply(sub);
    expect((await t.call(getServiceFrequency, {}, main)).consultation.used).toBe(1);
    expect(await codeOf(getServiceRequest, { id }, main)).toBe('404');
  });

  it('is set by administrators, for one level of their brand', async () => {
    const admin = await t.addUser({ brand: 'beta', staffRoles: ['admin'] });
    const trainings = async (who) =>
      (await t.call(getServiceList, {}, who)).levels.slice(0, 2).map((l) => l.allowance.training);
    const [{ levelId, allowance }] = (await t.call(getServiceList, {}, admin)).levels;
    const change = { levelId, allowance: { ...allowance, training: 7 } };
    expect(await codeOf(setServiceAllowance, change, support)).toBe('403');
    await t.call(setServiceAllowance, change, admin);
    expect([await trainings(admin), await trainings(support)]).toEqual([
      [7, 1],
      [0, 1],
    ]);
  });
});

it('recommends the owners who bought most often, counting an award and its contract once', async () => {
  const bought = (title, kind, buyer, daysAgo = 1) => ({
    title,
    publishedAt: t.clock.now() - daysAgo * dayMs,
    text: '中标人：砚川机电有限公司\n中标金额：50万元',
    columns: { kind, buyer },
  });
  await t.addSearchable([
    bought('门诊楼电梯采购中标公告', 'award', '青禾县人民医院', 9),
    bought('门诊楼电梯采购合同公告', 'contract', '青禾县人民医院', 8),
    bought('住院楼电梯更新中标公告', 'award', '青禾县人民医院', 5),
    bought('教学楼电梯加装中标公告', 'award', '白沙中学'),
    bought('车库电梯采购招标公告', 'tender', '云川县住建局'),
    bought('旧馆电梯维修中标公告', 'award', '云川县图书馆', 200),
  ]);
  expect(
    await t.call(listProspects, { anyWords: ['电梯'] }, await member('注册用户')),
  ).toMatchObject({
    hidden: 1,
    items: [
      {
        name: '青禾县人民医院',
        projects: 2,
        awardFen: 100_000_000,
        latest: { title: '住院楼电梯更新中标公告' },
      },
      { name: '白沙中学', projects: 1 },
    ],
  });
});

const inDays = (days) => `${shanghaiDay(t.clock.now() + days * dayMs)}T09:30`;
const instantOf = (minute) => Date.parse(`${minute}+08:00`);
const terms = (project, changes = {}) => ({
  project,
  buyer: '青禾置业有限公司',
  province: '江苏省',
  city: '南京市',
  workType: '施工',
  method: '公开招标',
  budget: '1200000',
  deadline: inDays(20),
  body: '详见招标文件。',
  ...contact,
  ...changes,
});
const submit = (who, answers, type = 'tender') =>
  t.call(createTender, { type, answers, submit: true }, who);
const found = async (word, who) => (await t.call(searchNotices, { keywords: [word] }, who)).items;

async function approve(id) {
  await t.call(approveTender, await t.call(getQueuedTender, { id }, support), support);
  await settle();
}

async function published(who, answers, type?) {
  const { id } = await submit(who, answers, type);
  await approve(id);
  return t.call(getOwnTender, { id }, who);
}

describe('a tender', () => {
  it('is private as a draft, comes back with a reason, and is a marked notice once approved', async () => {
    const who = await member();
    const draft = { type: 'tender', answers: { project: '槿垣园绿化' } };
    const { id } = await t.call(createTender, draft, who);
    expect(await codeOf(getQueuedTender, { id }, support)).toBe('404');
    expect(await refusalOf(saveTender, { id, ...draft, submit: true }, who)).toBe('请填写招标单位');

    const body = '苗木 <b>高度</b> > 2米 & 成活';
    const submission = { id, answers: terms('槿垣园绿化', { body }), submit: true };
    await t.call(saveTender, submission, who);
    const [queued] = (await t.call(listQueuedTenders, { status: 'submitted' }, support)).items;
    const { revision } = await t.call(getQueuedTender, queued, support);
    await t.call(rejectTender, { id, revision, reason: '请写明工期' }, support);
    expect((await t.call(listOwnTenders, {}, who)).items).toMatchObject([
      { status: 'rejected', reason: '请写明工期' },
    ]);

    await t.call(saveTender, submission, who);
    expect(await refusalOf(approveTender, { id, revision }, support)).toContain('刚修改过');
    expect(await found('槿垣园', who)).toEqual([]);
    await approve(id);

    const [notice] = await found('槿垣园', await member());
    expect(notice).toMatchObject({
      title: '槿垣园绿化招标公告',
      kind: 'tender',
      memberPublished: true,
      buyer: '青禾置业有限公司',
      city: '南京市',
      amountFen: 120_000_000,
      status: 'open',
      nextDeadline: { at: instantOf(inDays(20)) },
    });
    expect((await t.call(getNotice, notice, who)).content.body.text).toContain(body);
    const unpaid = await t.reply(getNotice, notice, await member('注册用户'));
    expect(unpaid.body).not.toContain(contact.phone);
    expect(await t.notices.particulars([notice.id], null)).toMatchObject([
      { memberPublished: true },
    ]);
    expect(await newsOf(who)).toContain('您的招标公告已通过审核并发布');
  });

  it('is amended only after review, and ends when it is withdrawn', async () => {
    const who = await member();
    const { id, noticeId, answers } = await published(who, terms('澄溪桥加固'));
    const first = () => t.call(getNotice, { id: noticeId }, who);
    const changed = { ...answers, change: '延期', project: '别的项目', deadline: inDays(30) };

    await t.call(saveTender, { id, answers: changed }, who);
    expect((await t.call(getQueuedTender, { id }, support)).answers).toEqual(answers);
    await t.call(discardTenderDraft, { id }, who);
    expect(await t.call(getOwnTender, { id }, who)).toMatchObject({ status: 'published', answers });

    await t.call(saveTender, { id, answers: changed, submit: true }, who);
    await settle();
    expect((await first()).nextDeadline.at).toBe(instantOf(inDays(20)));
    await approve(id);
    expect((await first()).nextDeadline.at).toBe(instantOf(inDays(30)));

    await t.call(withdrawTender, { id }, who);
    await settle();
    expect((await first()).status).toBe('failed');
    expect((await found('澄溪桥', who)).map(({ kind }) => kind).sort()).toEqual([
      'amendment',
      'failed',
      'tender',
    ]);
    expect(await refusalOf(saveTender, { id, answers }, who)).toContain('已撤回');
  });

  it('leaves the store when staff take it down', async () => {
    const who = await member();
    const { id } = await published(who, terms('栖鹭湾清淤'));
    expect(await found('栖鹭湾', who)).toHaveLength(1);
    await t.call(removeTender, { id, reason: '内容不实' }, support);
    await settle();
    expect(await found('栖鹭湾', who)).toEqual([]);
  });

  it('goes down whole with a notice that a data editor takes down, and comes back with it', async () => {
    const [who, editor] = [await member(), await t.addUser({ staffRoles: ['dataEditor'] })];
    const { id, noticeId, answers } = await published(who, terms('荻港码头修缮'));
    await t.call(
      saveTender,
      { id, answers: { ...answers, change: '补充说明' }, submit: true },
      who,
    );
    await approve(id);
    const state = async () => [
      (await t.call(getOwnTender, { id }, who)).status,
      (await found('荻港码头', who)).length,
    ];

    await t.call(takeDownNotice, { id: noticeId, reason: '内容不实' }, editor);
    expect(await refusalOf(withdrawTender, { id }, who)).toContain('已下架');
    await settle();
    expect(await state()).toEqual(['removed', 0]);
    expect(await newsOf(who)).toContain('您的招标公告已被下架');

    const [decision] = (await t.call(listNoticeDecisions, {}, editor)).items;
    await t.call(reverseNoticeDecision, decision, editor);
    await settle();
    expect(await state()).toEqual(['published', 2]);
  });

  it('stays among the published while its amendment waits or is sent back', async () => {
    const who = await member();
    const { id, answers } = await published(who, terms('蓼溪步道铺装'));
    const listed = async () =>
      (await t.call(listQueuedTenders, { status: 'published' }, support)).items.map(
        (one) => one.id,
      );

    await t.call(saveTender, { id, answers: { ...answers, change: '延期' }, submit: true }, who);
    expect(await listed()).toContain(id);
    const { revision } = await t.call(getQueuedTender, { id }, support);
    await t.call(rejectTender, { id, revision, reason: '请写明新的时间' }, support);
    expect(await listed()).toContain(id);
  });

  it('is joined by no collected notice, which its withdrawal leaves open', async () => {
    const who = await member();
    const { id, noticeId } = await published(who, terms('苕溪泵站改造'));
    const { projectNo, projectId } = await t.call(getNotice, { id: noticeId }, who);
    const columns = { projectNo, deadlines: { bids: instantOf(inDays(9)) } };
    const [collected] = await t.addNotices([{ title: '苕溪泵站改造招标公告', columns }]);
    await t.call(withdrawTender, { id }, who);
    await settle();

    const notice = await t.call(getNotice, { id: collected }, who);
    expect([notice.status, notice.projectId === projectId]).toEqual(['open', false]);
  });

  it("cannot take a collected project's name, repeat its own, or close in the past", async () => {
    const who = await member();
    const refusal = (answers) =>
      refusalOf(createTender, { type: 'tender', answers, submit: true }, who);
    const { id } = await submit(who, terms('望汀路改造'));
    expect(await refusal(terms('望汀路改造'))).toContain('同名项目');
    expect(await refusal(terms('望汀路二期', { deadline: inDays(-1) }))).toContain('已过');

    await t.addSearchable([{ title: '望汀路改造公开招标公告', publishedAt: t.clock.now() }]);
    await expect(approve(id)).rejects.toThrow('平台已收录');
    await t.call(discardTenderDraft, { id }, who);
    expect(await refusal(terms('望汀路改造'))).toContain('平台已收录');
    expect((await t.call(listOwnTenders, {}, who)).total).toBe(0);
  });

  it('is out of reach of other members and the other brand', async () => {
    const tender = { ...(await published(await member(), terms('听松阁修缮'))), reason: '无' };
    const other = await member();
    const abroad = await t.addUser({ brand: 'beta', staffRoles: ['admin'] });
    const own = [getOwnTender, saveTender, discardTenderDraft, withdrawTender, getEntrustment];
    for (const call of own) expect(await codeOf(call, tender, other)).toBe('404');
    for (const call of [getQueuedTender, approveTender, rejectTender, removeTender]) {
      expect(await codeOf(call, tender, other)).toBe('403');
      expect(await codeOf(call, tender, abroad)).toBe('404');
    }
  });
});

const offer = { company: '砚川建设有限公司', quote: '980000', offer: '30 天完工', ...contact };

it("shows an entrustment's replies to its publisher alone, and takes them while it is open", async () => {
  const [owner, supplier, rival] = [await member(), await member(), await member('注册用户')];
  const { id, noticeId } = await published(owner, terms('枕流馆保洁'), 'entrustment');
  expect(await t.call(findEntrustment, { noticeId }, supplier)).toEqual({ id });

  await t.call(replyToEntrustment, { id, answers: { ...offer, quote: '1' } }, supplier);
  await t.call(replyToEntrustment, { id, answers: offer }, supplier);
  await t.call(retractEntrustmentReply, { id }, rival);
  expect((await t.call(listEntrustmentReplies, { id }, owner)).items).toMatchObject([
    { answers: offer },
  ]);
  expect(await codeOf(listEntrustmentReplies, { id }, supplier)).toBe('404');
  const seen = await t.call(getEntrustment, { id }, rival);
  expect(seen).toMatchObject({ state: 'open', own: false, ownReply: null });
  expect(seen.text).not.toContain(contact.phone);
  expect(await refusalOf(replyToEntrustment, { id, answers: offer }, owner)).toContain('自己');

  await t.call(withdrawTender, { id }, owner);
  expect(await refusalOf(replyToEntrustment, { id, answers: offer }, rival)).toContain('不再接受');
  expect(await newsOf(supplier)).toContain('您响应的委托已撤回');
  await t.call(retractEntrustmentReply, { id }, supplier);
  expect((await t.call(listEntrustmentReplies, { id }, owner)).total).toBe(0);
});

it('hands over what it holds of a member, and erases it when the account closes', async () => {
  const who = await member();
  const sent = await upload(who);
  await apply(who, [sent]);
  await published(who, terms('漱石亭重建'));
  const { id } = await published(await member(), terms('漱玉轩安保'), 'entrustment');
  await t.call(replyToEntrustment, { id, answers: offer }, who);
  const held = async () =>
    Object.values(await services.personalData(who.userId)).map(({ length }) => length);
  const file = await fileOf(sent);
  expect([await held(), existsSync(file)]).toEqual([[1, 1, 1], true]);

  await t.platform.jobs.emit(accountClosed, who);
  await settle();
  expect([await held(), existsSync(file)]).toEqual([[0, 0, 0], false]);
  expect(await found('漱石亭', await member())).toEqual([]);
});

it('drops unsent files after a day, and renews allowances with the year in Shanghai', async () => {
  const who = await member('注册用户');
  const [sent, unsent] = [await upload(who), await upload(who)];
  const files = [await fileOf(sent), await fileOf(unsent)];
  await apply(who, [sent]);
  const left = async () => (await t.call(getServiceFrequency, {}, who)).consultation.left;

  t.clock.set('2026-12-31T23:59:00+08:00');
  await t.runJobs();
  expect([await left(), ...files.map(existsSync)]).toEqual([0, true, false]);
  t.clock.set('2027-01-01T00:00:00+08:00');
  expect(await left()).toBe(1);
});
