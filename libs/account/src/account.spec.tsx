import { screen, waitFor } from '@testing-library/react';
import { selectSession, upgradeNeeded } from '@tw/api';
import { refusal } from '@tw/api/testing';
import {
  acceptInvitation,
  acceptTerms,
  beginHop,
  checkPassword,
  checkPhone,
  completeHop,
  forgetVisits,
  getBaseUserInfo,
  getCaptcha,
  getCompanyAccountList,
  getCompanyInfo,
  getSignInOptions,
  getTerms,
  getTermsDue,
  listMarkedNotices,
  listQualificationTree,
  passwordSignIn,
  paths,
  previewInvitation,
  resetPassword,
  sendCenterCode,
  sendSignInCode,
  ticketSignIn,
  updateBaseUserInfo,
  updateCompanyInfo,
  updatePassword,
  updatePhone,
} from '@tw/contract';
import { getStanding, readPaste, updateStanding } from '@tw/contract-bid-desk';
import {
  describePages,
  listOf,
  mockWorkbench,
  person,
  renderFeature,
  testNotice,
  testNow,
} from '@tw/ui/testing';
import { generateKeyPairSync } from 'node:crypto';
import { account } from '.';

const server = mockWorkbench();
const { reply } = server;
const { page, open } = describePages(server, account);

const phone = '13800000001';
const visitor = { viewer: null };
const tokenIn = (store) => selectSession(store.getState()).token;
const leadsTo = (path) => waitFor(() => expect(location.pathname).toBe(path));

beforeEach(() => {
  let captchas = 0;
  server.answer(getCaptcha, () => ({
    uuid: `c${++captchas}`,
    image: `data:,${captchas}`,
    demoAnswer: null,
  }));
  reply(getSignInOptions, { sms: true });
  reply(getTermsDue);
});

const captchaShown = (number) =>
  waitFor(() => expect(screen.getByAltText('换一张')).toHaveAttribute('src', `data:,${number}`));

page(paths.signIn, () => {
  it('says how to get an account where there is no SMS, and what an empty form lacks', async () => {
    reply(getSignInOptions, { sms: false });
    const { press, sees } = open(paths.signIn, visitor);
    await sees('请向客服或企业主账号索取邀请链接');
    await press('登录');
    await sees('请输入验证码');
    expect(screen.getByLabelText('手机号')).toHaveAccessibleDescription('请输入正确的 11 位手机号');
  });

  it('says why a sign-in failed, and tries again with a new captcha', async () => {
    reply(passwordSignIn, refusal('400', '手机号或密码不正确'));
    const { fill, press, store } = open(paths.signIn, visitor);
    await fill({ 手机号: phone, 密码: 'secret', 验证码: 'AAAA' });
    await captchaShown(1);
    await press('登录');
    expect(await screen.findByRole('alert')).toHaveTextContent('手机号或密码不正确');
    await captchaShown(2);

    const sent = reply(passwordSignIn, { token: 'fresh' });
    await fill({ 验证码: 'CCCC' });
    await press('登录');
    await waitFor(() => expect(tokenIn(store)).toBe('fresh'));
    expect(sent).toEqual([{ username: phone, password: 'secret', uuid: 'c2', code: 'CCCC' }]);
  });

  it('keeps where the member was going when they have forgotten the password', async () => {
    await open(`${paths.signIn}?redirect=%2Fdashboard`, visitor).press('忘记密码');
    expect(location.pathname + location.search).toBe('/resetPassword?redirect=%2Fdashboard');
  });
});

page(paths.resetPassword, {
  ...visitor,
  at: `${paths.resetPassword}?redirect=%2Fpay%2Fstandard%3Flevel%3D3`,
  loads: [[getSignInOptions, { sms: true }]],
  empty: ['请致电客服 400-000-0000'],
  filled: ['短信验证码', '重置后，各设备需重新登录'],
  action: 'resets by SMS code, and keeps where the member was going',
  async act({ fill, press, sees }) {
    const asked = reply(sendSignInCode);
    const reset = reply(resetPassword);
    await captchaShown(1);
    await fill({ 手机号: '138 0000 0001', 验证码: 'AAAA' });
    await press('获取短信');
    expect(await screen.findByText(/秒后重发/)).toBeDisabled();
    await fill({ 短信验证码: '123456', 新密码: 'another one' });
    await press('重置密码');
    await sees('密码已重置');
    await leadsTo(paths.signIn);
    expect(new URLSearchParams(location.search).get('redirect')).toBe('/pay/standard?level=3');
    expect([asked, reset]).toMatchObject([
      [{ phone: '138 0000 0001', purpose: 'reset' }],
      [{ smsCode: '123456', password: 'another one' }],
    ]);
  },
});

describe('an invitation', () => {
  const at = `${paths.invitation}#link`;
  const offer = { phone, kind: 'subAccount', companyName: '青石建设' };

  page(paths.invitation, {
    ...visitor,
    at,
    loads: [[previewInvitation, offer, refusal('404', '链接已失效')]],
    besides: [[getTerms, { current: { version: 3 } }]],
    empty: ['链接已失效', '返回登录'],
    filled: ['青石建设邀请您成为子账号', '138****0001'],
    action: 'signs in, and asks nothing more about the spent link',
    async act({ user, fill, press, store }) {
      const previews = reply(previewInvitation, offer);
      const sent = reply(acceptInvitation, { token: 'new-token' });
      await fill({ 设置密码: 'journey-2026' });
      const consent = screen.getByLabelText(/我已阅读并同意/);
      await waitFor(() => expect(consent).toBeEnabled());
      await user.click(consent);
      await press('进入工作台');
      await leadsTo(paths.signIn);
      expect(tokenIn(store)).toBe('new-token');
      expect(sent).toEqual([{ ticket: 'link', password: 'journey-2026', termsVersion: 3 }]);
      expect(previews).toEqual([]);
    },
  });

  it('lets the terms be loaded again, since nobody can join without them', async () => {
    reply(previewInvitation, offer);
    reply(getTerms, refusal('500'));
    const { press, sees } = open(at, visitor);
    await sees('服务条款未能加载');
    reply(getTerms);
    await press('重试');
    await waitFor(() => expect(screen.getByLabelText(/我已阅读并同意/)).toBeEnabled());
  });
});

page(paths.ticket, () => {
  it('says that a link has no ticket', async () => {
    reply(ticketSignIn);
    await open(paths.ticket, visitor).sees('无法登录 链接不完整');
  });

  it('takes a refused ticket out of the address, and says why', async () => {
    reply(ticketSignIn, refusal('400', '链接已失效'));
    await open(`${paths.ticket}#spent`, visitor).sees('无法登录 链接已失效');
    expect(location.hash).toBe('');
  });

  it('signs in once with the ticket', async () => {
    const sent = reply(ticketSignIn, { token: 'staff-token' });
    const { store } = open(`${paths.ticket}#fresh`, visitor);
    await leadsTo('/');
    expect([sent, tokenIn(store)]).toEqual([[{ ticket: 'fresh' }], 'staff-token']);
  });
});

page(paths.hop, () => {
  const at = `${paths.hop}?to=%2Fdashboard`;

  it('says that the address names no target', async () => {
    reply(beginHop, refusal('500'));
    await open(paths.hop).sees('无法跳转 缺少目标地址', '返回工作台');
  });

  it('says why a target is refused', async () => {
    reply(beginHop, refusal('403', '不允许跳转到这个地址'));
    await open(at).sees('无法跳转 不允许跳转到这个地址');
  });

  it('has a visitor sign in first', async () => {
    open(at, visitor);
    await leadsTo(paths.signIn);
    expect(new URLSearchParams(location.search).get('redirect')).toBe(at);
  });

  it('seals the ticket, and goes where the server then says', async () => {
    const { publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const begun = reply(beginHop, {
      payload: { url: paths.dashboard, ticket: 'hop-ticket' },
      publicKey: publicKey.export({ type: 'spki', format: 'pem' }),
    });
    const sealed = reply(completeHop, { url: paths.orders });
    open(at);
    await leadsTo(paths.orders);
    expect(begun).toEqual([{ url: paths.dashboard }]);
    expect(atob(sealed[0].key)).toHaveLength(256);
    expect(atob(sealed[0].body)).not.toContain('hop-ticket');
  });
});

// It is drawn from the viewer alone, so it has no call that could fail.
page(paths.userCentre, () => {
  it('shows a suspended sub-account no rights and nothing to buy', async () => {
    const viewer = { user: { accountType: '20', isBxkc: 0 } };
    await open(paths.userCentre, { viewer }).sees('子账号', '已暂停使用，请联系主账号');
    expect(document.body).not.toHaveTextContent(/我的权益|查看会员方案|企业与子账号/);
  });

  it('shows the level and its rights, and opens the offer', async () => {
    const effect = jest.fn();
    const listening = {
      ...account,
      listeners: [(on) => on({ actionCreator: upgradeNeeded, effect })],
    };
    renderFeature(listening, { at: paths.userCentre, viewer: { provinces: ['江苏省'] } });
    const { press, sees } = person();
    await sees('主账号 · 青禾建设有限公司 · 2027-03-05 到期', '会员地区：江苏省');
    await press('查看会员方案');
    expect(effect).toHaveBeenCalledTimes(1);
  });
});

describe('the settings', () => {
  const me = { phone, nickName: '小林', hasPassword: true };

  page(paths.settings, {
    loads: [[getBaseUserInfo, me, { phone }]],
    empty: ['尚未设置，目前只能用短信登录', '设置密码'],
    filled: ['修改密码', '138****0001'],
    action: 'adds a mail address and keeps the name',
    async act({ fill, press, sees }) {
      const email = 'lin@qinghe.example';
      const saved = reply(updateBaseUserInfo);
      await fill({ 邮箱: email });
      await press('保存');
      await sees('已保存');
      expect(saved).toMatchObject([{ nickName: '小林', email, seen: { email: null } }]);
    },
  });

  it('change the password only when it is typed twice alike', async () => {
    reply(getBaseUserInfo, me);
    const sent = reply(updatePassword);
    const { fill, press, sees, user } = open(paths.settings);
    await press('修改密码');
    await fill({ 当前密码: 'secret', 新密码: 'another one', 再输入一次: 'another on' });
    await press('保存');
    await sees('两次输入的密码不一致');
    await user.click(screen.getByLabelText(/同时撤销 API 密钥/));
    await user.type(screen.getByLabelText('再输入一次'), 'e{Enter}');
    await waitFor(() =>
      expect(sent).toEqual([{ password: 'secret', newPassword: 'another one', endKeys: true }]),
    );
  });

  it('change the number after the password is checked', async () => {
    reply(getBaseUserInfo, me);
    reply(checkPassword);
    reply(checkPhone, { free: true });
    reply(sendCenterCode, { demoCode: '654321' });
    const sent = reply(updatePhone);
    const { fill, press } = open(paths.settings);
    await press('更换手机号');
    await fill({ 当前密码: 'secret' });
    await press('下一步');
    await fill({ 新手机号: '13700000000' });
    await press('获取短信');
    await screen.findByDisplayValue('654321');
    await press('更换');
    await waitFor(() =>
      expect(sent).toEqual([{ password: 'secret', phone: '13700000000', smsCode: '654321' }]),
    );
  });
});

const expired = { name: '建筑工程施工总承包', grade: '二级', expiresOn: '2001-01-01' };
const colleague = { phone: '13711110001', nickName: '小周', state: 'active' };

const engineer = { name: '林一舟', title: '高级', expiresOn: '2001-01-01' };

page(paths.company, {
  loads: [
    [getCompanyInfo, { name: '青石建设', qualifications: [expired] }],
    [getCompanyAccountList, { seats: 3, seatsTaken: 1, accounts: [colleague] }],
  ],
  besides: [[listQualificationTree], [getStanding, { people: [engineer] }]],
  empty: ['还没有子账号', '尚未登记资质'],
  filled: ['名额 1 / 3', '小周', '建筑工程施工总承包 二级 有效期至 2001-01-01 已过期'],
  action: 'adds a qualification beside the one held, and pastes people over those stored',
  async act({ fill, press, sees }) {
    const qualifications = [expired, { name: '施工劳务', grade: null, expiresOn: null }];
    const saved = reply(updateCompanyInfo);
    reply(getCompanyInfo, { qualifications });
    await press('添加资质');
    await fill({ 资质名称: '施工劳务' });
    await press('保存');
    await sees('施工劳务 未填写有效期');
    expect(saved).toEqual([{ qualifications, seen: { qualifications: [expired] } }]);

    const pasted = reply(updateStanding);
    reply(readPaste, {
      entries: [{ name: '林 一舟', safetyB: true }, { name: '何小满' }],
      faults: [{ row: 3, message: '第 3 行 B 列（B证）“？”' }],
    });
    await press('从 Excel 粘贴人员');
    await fill({ '从 Excel 复制的内容': '林 一舟\t有\n何小满\n周岚\t？' });
    await sees('将新增 1 项，更新 1 项', '第 3 行 B 列', '2001-01-01 已过期');
    await press('保存');
    await sees('请改正下面指出的单元格');
    await press('跳过有问题的 1 行');
    await press('保存');
    await waitFor(() => expect(pasted).toHaveLength(1));
    expect(pasted[0].people).toMatchObject([{ title: '高级', safetyB: true }, { name: '何小满' }]);
  },
});

const notice = testNotice({ id: 4, title: '青禾路改造招标公告' });
const visited = { id: 4, title: notice.title, markedAt: testNow, notice };
const beyondReach = { id: 5, title: '东港泵站招标公告', markedAt: testNow };

page(paths.history, {
  loads: [[listMarkedNotices, listOf(visited, beyondReach)]],
  empty: ['还没有浏览记录'],
  filled: [notice.title, '2026-03-05 10:00 浏览', '东港泵站招标公告（超出当前会员权限）'],
  action: 'forgets one visit only',
  async act({ press, sees, seesNo }) {
    const forgotten = reply(forgetVisits);
    reply(listMarkedNotices, listOf(beyondReach));
    await press(`删除记录：${notice.title}`);
    await seesNo(notice.title);
    await sees(beyondReach.title);
    expect(forgotten).toEqual([{ id: 4 }]);
  },
});

const sectionsOf = (text) => [{ heading: '一、总则', paragraphs: [text] }];
const current = { title: '服务条款', version: 1, sections: sectionsOf('现行的条文') };
const upcoming = {
  ...current,
  version: 2,
  effectiveAt: testNow,
  sections: sectionsOf('<b>新的条文</b>'),
};

page(paths.terms, {
  loads: [[getTerms, { current, upcoming }, { current }]],
  empty: [/^服务条款 服务条款（现行第 1 版） 一、总则 现行的条文/],
  filled: ['新版条款（2026-03-05 起生效） 一、总则 <b>新的条文</b>', '现行的条文'],
});

it('asks for acceptance of changed terms', async () => {
  reply(getTermsDue, upcoming);
  const accepted = reply(acceptTerms);
  const { press, sees, seesNo } = open('/');
  await sees('<b>新的条文</b>');
  reply(getTermsDue);
  await press('同意');
  await seesNo('新的条文');
  expect(accepted).toEqual([{ version: 2 }]);
});
