import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { useSend } from '@tw/api';
import { refusal } from '@tw/api/testing';
import { addBuyPoint, buildMenus, call, type Call } from '@tw/contract';
import type { BrandConfig } from '@tw/ui';
import { mockWorkbench } from '@tw/ui/testing';
import { noInput, noOutput } from '@tw/vocabulary';
import { useState } from 'react';
import { menuOf, openWorkbench } from './open-workbench';

const probe = call({
  method: 'GET',
  path: '/workbench/api/probe',
  summary: 'Fails as the test says',
  access: 'member',
  input: noInput,
  output: noOutput,
});
const awardExport = { ...probe, path: '/workbench/api/winprojectdb/export' };
const trackingProbe = { ...probe, path: addBuyPoint.path };

const status = (code: number, message?: string) =>
  new Response(message ? JSON.stringify({ message }) : '<html>', { status: code });
const never = () => new Promise<null>(() => {});

const unusable = '账号异常无法使用，如有疑问请联系客服';

/** Every row of the error catalogue, as a member of this brand meets it. */
export function describeErrorCatalogue(
  brand: BrandConfig,
  { rejectedToken }: { rejectedToken: 'signs out at once' | 'says so first' },
) {
  const server = mockWorkbench(brand);
  beforeEach(() =>
    jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] }),
  );
  afterEach(() => jest.useRealTimers());
  const pass = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));
  const signedOut = () => screen.findByText('登录页');

  /** Sends five calls at once, all answered alike. */
  async function fail(answer: Response | typeof never, made: Call = probe) {
    function Probe() {
      const send = useSend();
      const [settled, setSettled] = useState(false);
      const sendFive = () =>
        Promise.allSettled([1, 2, 3, 4, 5].map(() => send(made, {}))).then(() => setSettled(true));
      return <button onClick={sendFive}>{settled ? '已返回' : '发送'}</button>;
    }
    const received = server.answer(made, answer);
    server.answer(buildMenus, menuOf('/probe'));
    const pages = [
      { path: '/probe', title: '', component: Probe },
      { path: '/login', title: '', access: 'public' as const, component: () => '登录页' },
    ];
    openWorkbench(brand, { pages }, '/probe?page=2');
    fireEvent.click(await screen.findByText('发送'));
    await waitFor(() => expect(received).toHaveLength(5));
  }

  async function expectOneToast(text: string, forMs: number) {
    await screen.findByText('已返回');
    expect((await screen.findAllByRole('alert')).map((toast) => toast.textContent)).toEqual([text]);
    await pass(forMs / 2);
    await pass(250);
    expect(screen.getByText(text)).toBeInTheDocument();
    await pass(forMs / 2);
    await pass(500);
    await waitFor(() => expect(screen.queryByText(text)).toBeNull(), { timeout: 400 });
  }

  async function expectSilence() {
    await screen.findByText('已返回');
    await pass(500);
    expect(document.querySelector('[role=alert], [role=dialog]')).toBeNull();
  }

  it.each([
    ['40', '您的账号已在其他设备登录，请重新登录'],
    ['50', '登录失效，请重新登录'],
    ['10', '登录手机号已变更，请重新登录'],
    ['20', '登录密码已变更，请重新登录'],
    ['31', '账号已注销无法使用，如有疑问请联系客服'],
    ['32', `账号已停用，请联系客服${brand.phone}`],
    ['33', '该账号当前为冻结状态，无法进行相关操作'],
    ['30', unusable],
    ['60', unusable],
  ])('code %s shows one dialog, "%s", and signs out', async (code, text) => {
    await fail(refusal(code, '账号已停用'));
    await screen.findByText('已返回');
    expect(await screen.findAllByText(text)).toHaveLength(1);
    fireEvent.click(screen.getByText('确定'));
    await signedOut();
    expect(location.search).toBe('?redirect=%2Fprobe%3Fpage%3D2');
    expect(document.cookie).not.toContain('live-token');
  });

  it('code 401 signs out', async () => {
    await fail(refusal('401'));
    expect(await signedOut()).toBeInTheDocument();
  });

  it.each([
    '4000001001',
    '4000001002',
    '4000001003',
    '4000001999',
    '4001',
    '4002',
    '430',
    '210',
    '6001002002',
    '6001002001',
    '70010012',
  ])('code %s is silent', async (code) => {
    await fail(refusal(code, '不应显示'));
    await expectSilence();
  });

  it.each([430, 210])('status %i is silent', async (code) => {
    await fail(status(code));
    await expectSilence();
  });

  it('a failed buy point is silent', async () => {
    await fail(refusal('500'), trackingProbe);
    await expectSilence();
  });

  it.each([
    ['an unknown code', refusal('700100', '内部细节'), '操作失败'],
    ['code 500', refusal('500', '内部细节'), '操作失败'],
    ['a reason that the member can act on', refusal('409', '该名称已被使用'), '该名称已被使用'],
    ['status 404', status(404), '出现异常，请尝试重新刷新页面'],
    ['status 499', status(499), '客户端断开连接'],
    ['status 502', status(502), '操作失败'],
    ['status 504', status(504), '接口请求超时'],
    ['a reply that cannot be read', status(200), '服务器出错，请稍后再试试！'],
    ['no reply', Response.error(), '网络异常，请检查网络连接是否正常！'],
  ])('%s shows one toast for 3 s', async (_name, answer, text) => {
    await fail(answer);
    await expectOneToast(text, 3000);
  });

  it('a call times out after 180 s, which shows for 5 s', async () => {
    await fail(never);
    await pass(170_000);
    expect(screen.getByText('发送')).toBeInTheDocument();
    await pass(10_000);
    await expectOneToast('网络请求超时', 5000);
  });

  it('the award export times out in silence', async () => {
    await fail(never, awardExport);
    await pass(180_000);
    await expectSilence();
  });

  it.each([
    ['status 401', status(401)],
    ['status 400 with 检验失败', status(400, '检验失败，登录失败！')],
  ])(`%s ${rejectedToken}`, async (_name, answer) => {
    await fail(answer);
    if (rejectedToken === 'says so first') {
      await screen.findByText('登录失效，请重新登录！');
      expect(screen.queryByText('登录页')).toBeNull();
      await pass(2500);
    }
    await signedOut();
    expect(screen.queryAllByText('登录失效，请重新登录！')).toHaveLength(
      rejectedToken === 'says so first' ? 1 : 0,
    );
  });
}
