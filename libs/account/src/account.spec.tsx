import { screen, waitFor, within } from '@testing-library/react';
import { selectSession } from '@tw/api';
import { refusal } from '@tw/api/testing';
import {
  acceptInvitation,
  acceptTerms,
  checkPassword,
  checkPhone,
  getBaseUserInfo,
  getCaptcha,
  getCompanyAccountList,
  getCompanyInfo,
  getSignInOptions,
  getTerms,
  getTermsDue,
  listQualificationTree,
  passwordSignIn,
  previewInvitation,
  resetPassword,
  sendCenterCode,
  sendSignInCode,
  updateCompanyInfo,
  updatePassword,
  updatePhone,
} from '@tw/contract';
import { mockWorkbench, renderFeature } from '@tw/ui/testing';
import { account } from '.';

const server = mockWorkbench();
const phone = '13800000001';

function open(at: string, { signedIn = true } = {}) {
  const { user, store } = renderFeature(account, { at, viewer: signedIn ? {} : null });
  async function fill(fields: Record<string, string>) {
    for (const [label, text] of Object.entries(fields)) {
      await user.click(await screen.findByLabelText(label));
      await user.paste(text);
    }
  }
  const press = async (name: string) => user.click(await screen.findByRole('button', { name }));
  return { user, store, fill, press };
}

beforeEach(() => {
  let captchas = 0;
  server.answer(getCaptcha, () => ({
    uuid: `c${++captchas}`,
    image: `data:,${captchas}`,
    demoAnswer: null,
  }));
  server.answer(getSignInOptions, { sms: true, demoAccounts: [] });
  server.answer(getTermsDue, null);
  server.answer(getBaseUserInfo, {
    userId: 1,
    phone,
    nickName: null,
    email: null,
    avatarPath: null,
    hasPassword: true,
    createdAt: 0,
  });
});

const captchaShown = (number: number) =>
  waitFor(() => expect(screen.getByAltText('换一张')).toHaveAttribute('src', `data:,${number}`));

it('says why a sign-in failed, and tries again with a new captcha', async () => {
  server.answer(passwordSignIn, refusal('400', '手机号或密码不正确'));
  const { fill, press, store } = open('/login', { signedIn: false });
  await press('登录');
  expect(screen.getByLabelText('手机号')).toHaveAccessibleDescription('请输入正确的 11 位手机号');

  await fill({ 手机号: phone, 密码: 'secret', 验证码: 'AAAA' });
  await captchaShown(1);
  await press('登录');
  expect(await screen.findByRole('alert')).toHaveTextContent('手机号或密码不正确');
  await captchaShown(2);

  const sent = server.answer(passwordSignIn, { token: 'fresh' });
  await fill({ 验证码: 'CCCC' });
  await press('登录');
  await waitFor(() => expect(selectSession(store.getState()).token).toBe('fresh'));
  expect(sent).toEqual([{ username: phone, password: 'secret', uuid: 'c2', code: 'CCCC' }]);
});

it('resets a password by SMS code, and keeps where the member was going', async () => {
  const asked = server.answer(sendSignInCode, { demoCode: null });
  const reset = server.answer(resetPassword, null);
  const { fill, press, user } = open('/login?redirect=%2Fpay%2Fstandard%3Flevel%3D3', {
    signedIn: false,
  });
  await user.click(await screen.findByText('忘记密码'));
  await screen.findByLabelText('新密码');
  await fill({ 手机号: '138 0000 0001', 验证码: 'AAAA' });
  await press('获取短信');
  expect(await screen.findByRole('button', { name: /秒后重发/ })).toBeDisabled();
  await fill({ 短信验证码: '123456', 新密码: 'another one' });
  await press('重置密码');
  await waitFor(() => expect(location.pathname).toBe('/login'));
  expect(new URLSearchParams(location.search).get('redirect')).toBe('/pay/standard?level=3');
  expect([asked, reset]).toMatchObject([
    [{ phone: '138 0000 0001', purpose: 'reset' }],
    [{ smsCode: '123456', password: 'another one' }],
  ]);
});

it('changes the password only when it is typed twice alike', async () => {
  const sent = server.answer(updatePassword, null);
  const { fill, press, user } = open('/infoEdit');
  await press('修改密码');
  await fill({ 当前密码: 'secret', 新密码: 'another one', 再输入一次: 'another on' });
  await press('保存');
  expect(screen.getByRole('alert')).toHaveTextContent('两次输入的密码不一致');
  await user.click(screen.getByLabelText(/同时撤销 API 密钥/));
  await user.type(screen.getByLabelText('再输入一次'), 'e{Enter}');
  await waitFor(() =>
    expect(sent).toEqual([{ password: 'secret', newPassword: 'another one', endKeys: true }]),
  );
});

it('changes the number after the password is checked', async () => {
  server.answer(checkPassword, null);
  server.answer(checkPhone, { free: true });
  server.answer(sendCenterCode, { demoCode: '654321' });
  const sent = server.answer(updatePhone, null);
  const { fill, press } = open('/infoEdit');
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

it('marks an expired qualification, and adds another beside it', async () => {
  const expired = { name: '建筑工程施工总承包', grade: '二级', expiresOn: '2001-01-01' };
  const company = { name: '青石建设', logo: null, creditCode: null, qualifications: [expired] };
  server.answer(getCompanyInfo, company);
  server.answer(getCompanyAccountList, { seats: 0, seatsTaken: 0, accounts: [], invitations: [] });
  server.answer(listQualificationTree, []);
  const saved = server.answer(updateCompanyInfo, company);
  const { fill, press } = open('/user/company');
  expect(await screen.findByText('已过期')).toBeVisible();
  await press('添加资质');
  await fill({ 资质名称: '施工劳务' });
  await press('保存');
  const added = { name: '施工劳务', grade: null, expiresOn: null };
  const seen = { qualifications: [expired] };
  await waitFor(() => expect(saved).toEqual([{ qualifications: [expired, added], seen }]));
});

it('accepts an invitation, and asks nothing more about the spent link', async () => {
  const offer = { phone, kind: 'newAccount', companyName: null, needsSmsCode: false };
  const previews = server.answer(previewInvitation, offer);
  const current = { title: '条款', sections: [], version: 1, effectiveAt: 0 };
  const terms = server.answer(getTerms, { current, upcoming: null });
  server.answer(acceptInvitation, { token: 'new-token' });
  const { user, fill, press, store } = open(`/invitation#${'t'.repeat(43)}`, { signedIn: false });
  await fill({ 设置密码: 'journey-2026' });
  await waitFor(() => expect(terms).toHaveLength(1));
  await user.click(await screen.findByRole('checkbox'));
  await press('进入工作台');
  await waitFor(() => expect(screen.queryByText('接受邀请')).toBeNull());
  expect(selectSession(store.getState()).token).toBe('new-token');
  expect(previews).toHaveLength(1);
});

it('asks for acceptance of changed terms', async () => {
  const sections = [{ heading: '一、总则', paragraphs: ['<b>新条款</b>'] }];
  server.answer(getTermsDue, { title: '条款', sections, version: 2, effectiveAt: 0 });
  const accepted = server.answer(acceptTerms, null);
  const { press } = open('/');
  expect(within(await screen.findByRole('dialog')).getByText('<b>新条款</b>')).toBeInTheDocument();
  await press('同意');
  await waitFor(() => expect(accepted).toEqual([{ version: 2 }]));
});
