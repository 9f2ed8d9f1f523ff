import {
  bxkcLogin,
  demoSignIn,
  getCaptcha,
  getSignInOptions,
  guoyiLogin,
  legacyLogout,
  logout,
  passwordSignIn,
  resetPassword,
  ticketSignIn,
  updatePassword,
} from '@tw/contract';
import { dayMs, minuteMs } from '@tw/vocabulary';
import { addressOf } from '../secrets/attempts';
import { password, startVisitors, ticketIn } from '../testing/start-visitors';

const stranger = '13700000000';

describe('by password', () => {
  it('keeps neither the password nor the token in the store or the log', async () => {
    const { addUser, signIn, platform, logLines, answerTo } = await startVisitors();
    const { data } = await signIn((await addUser({ password })).phone);
    expect(await answerTo(data)).toBe('200');
    expect(await answerTo({ ...data, brand: 'beta' })).toBe('401');

    const users = await platform.db.selectFrom('users').selectAll().execute();
    const sessions = await platform.db.selectFrom('sessions').selectAll().execute();
    expect(users[0]?.passwordHash).toMatch(/^\$argon2id\$/);
    for (const secret of [password, data.token])
      expect(JSON.stringify([users, sessions, logLines])).not.toContain(secret);
  });

  it('answers and locks an unknown number exactly as a known one', async () => {
    const { addUser, signIn, clock } = await startVisitors();
    const { phone } = await addUser({ password });
    for (const code of ['400', '400', '400', '400', '400', '429']) {
      const known = await signIn(phone, 'wrong');
      expect([known.code, known.body]).toEqual([code, (await signIn(stranger, 'wrong')).body]);
    }
    expect((await signIn(phone, password, { ip: '192.0.2.9' })).code).toBe('429');
    clock.advance(15 * minuteMs);
    expect((await signIn(phone)).code).toBe('200');
  });

  it('opens no session for a password that is changed while it is being checked', async () => {
    const { addUser, signIn, call, platform } = await startVisitors();
    const owner = await addUser({ password });
    // The lock on the number is lifted between the check and the session.
    jest.spyOn(platform.limits, 'reset').mockImplementationOnce(async () => {
      await call(updatePassword, { password, newPassword: 'another horse' }, owner);
    });
    expect((await signIn(owner.phone)).message).toBe('手机号或密码不正确');
    expect((await signIn(owner.phone, 'another horse')).code).toBe('200');
  });

  it('takes a captcha once, in either case, for five minutes', async () => {
    const { addUser, solveCaptcha, reply, clock } = await startVisitors();
    const { phone: username } = await addUser({ password });
    const send = async (answer: { uuid: string; code: string }) =>
      (await reply(passwordSignIn, { username, password, ...answer })).message;

    const first = await solveCaptcha();
    expect(await send({ ...first, code: first.code.toLowerCase() })).toBe('操作成功');
    expect(await send(first)).toContain('已过期');
    const second = await solveCaptcha();
    expect(await send({ ...second, code: '0000' })).toContain('不正确');
    expect(await send(second)).toContain('已过期');
    const third = await solveCaptcha();
    clock.advance(5 * minuteMs);
    expect(await send(third)).toContain('已过期');
  });

  it.each([
    ['the forwarded address behind a trusted proxy', { TRUST_PROXY: 'loopback' }, '400'],
    ["the caller's own address otherwise", {}, '429'],
  ])('limits %s', async (_, env, codeForAnother) => {
    const { reply } = await startVisitors({ env });
    const input = { username: stranger, password, uuid: 'none', code: 'none' };
    const from = async (ip: string) =>
      (await reply(passwordSignIn, input, { headers: { 'x-forwarded-for': ip } })).code;
    for (let count = 0; count < 100; count++) await from('192.0.2.1');
    expect([await from('192.0.2.1'), await from('192.0.2.2')]).toEqual(['429', codeForAnother]);
  });

  it('counts an IPv6 network as one address', () => {
    const ips = ['2001:db8::1', '2001:db8:0:0:9:9:9:9', '2001:db8:0:1::1', '::ffff:192.0.2.1'];
    expect(ips.map((ip) => addressOf({ ip }))).toEqual([
      '2001:db8:0:0',
      '2001:db8:0:0',
      '2001:db8:0:1',
      '::ffff:192.0.2.1',
    ]);
  });
});

describe('a session', () => {
  it("ends with 40 at a second sign-in of its kind, which spares the other kind and an operator's token", async () => {
    const { addUser, signIn, answerTo, clock } = await startVisitors();
    const user = await addUser({ password });
    const onPhone = { headers: { 'user-agent': 'Mozilla/5.0 (iPhone) Mobile/15E148' } };
    const sessions = [user];
    for (const caller of [{}, onPhone, {}])
      sessions.push((await signIn(user.phone, password, caller)).data);

    expect(await Promise.all(sessions.map(answerTo))).toEqual(['200', '40', '200', '200']);
    clock.advance(dayMs);
    expect(await Promise.all(sessions.map(answerTo))).toEqual(['200', '40', '50', '50']);
  });

  it("is forgotten 30 days after its end, while an operator's token lives on", async () => {
    const { addUser, signIn, answerTo, clock, runJobs } = await startVisitors();
    const user = await addUser({ password });
    const { data: session } = await signIn(user.phone);
    const standings = [];
    for (const days of [30, 2]) {
      clock.advance(days * dayMs);
      await runJobs(['identity.remove-expired']);
      standings.push(await answerTo(session));
    }
    expect([...standings, await answerTo(user)]).toEqual(['50', '401', '200']);
  });

  it("ends at sign-out, and the legacy call clears the public site's cookie", async () => {
    const { addUser, signIn, answerTo, call, reply } = await startVisitors();
    const { data, headers } = await signIn((await addUser({ password })).phone);
    expect(headers['set-cookie']).toMatch(/^alpha-signed-in=1; Max-Age=86400/);
    await call(logout, {}, data);
    expect(await answerTo(data)).toBe('401');
    expect((await reply(legacyLogout, {})).headers['set-cookie']).toContain('Max-Age=0');
  });

  it.each([
    ['frozen', '33'],
    ['disabled', '32'],
  ] as const)('of a %s account gets %s, and its sub-account 30', async (status, code) => {
    const { addUser, identity, answerTo, signIn } = await startVisitors();
    const main = await addUser({ password });
    const sub = await addUser({ mainAccountId: main.userId });
    await identity.setStatus(main.userId, status);
    expect([await answerTo(main), await answerTo(sub)]).toEqual([code, '30']);
    expect([(await signIn(main.phone)).code, (await signIn(main.phone, 'wrong')).code]).toEqual([
      code,
      '400',
    ]);
    expect(await identity.principalOf(sub.userId)).toBeUndefined();
    await identity.setStatus(main.userId, 'active');
    expect(await answerTo(sub)).toBe('200');
  });
});

describe('by SMS', () => {
  it('lets a member whose code could not be sent ask again at once, and keeps their last code good', async () => {
    const { askForCode, codeFor, sms, call, clock } = await startVisitors();
    const smsCode = await codeFor(stranger, 'signIn');
    clock.advance(61_000);
    sms.refuseNext('isp.SYSTEM_ERROR', 'isv.AMOUNT_NOT_ENOUGH');
    expect([
      await askForCode(stranger, 'signIn'),
      await askForCode(stranger, 'signIn'),
    ]).toMatchObject([
      { code: '503', message: '短信服务繁忙，请稍后再试' },
      { code: '503', message: '短信发送失败，请稍后再试或联系客服' },
    ]);
    expect(await call(bxkcLogin, { phone: stranger, smsCode, termsVersion: 1 })).toHaveProperty(
      'token',
    );
    expect((await askForCode(stranger, 'signIn')).code).toBe('200');
  });

  it('registers on first use, once the terms are accepted, and takes the code once', async () => {
    const { codeFor, reply, identity } = await startVisitors();
    const input = { phone: stranger, smsCode: await codeFor(stranger, 'signIn') };
    expect((await reply(bxkcLogin, input)).message).toContain('服务条款');
    const { data } = await reply(bxkcLogin, { ...input, termsVersion: 1 });
    const { userId } = await identity.authenticate(data.token, 'alpha');
    expect((await identity.personalData(userId)).termsAccepted).toMatchObject([{ version: 1 }]);
    expect((await reply(bxkcLogin, input)).message).toContain('已失效');
  });

  it("answers only the brand's own call, and the second asks for a company", async () => {
    const { codeFor, reply, identity } = await startVisitors();
    const beta = { brand: 'beta' };
    const input = {
      phone: stranger,
      smsCode: await codeFor(stranger, 'signIn', beta),
      termsVersion: 1,
    };
    expect([
      (await reply(bxkcLogin, input, beta)).code,
      (await reply(guoyiLogin, input)).code,
    ]).toEqual(['404', '404']);
    expect((await reply(bxkcLogin, input)).message).toContain('已失效');
    expect((await reply(guoyiLogin, input, beta)).message).toContain('企业名称');
    const { data } = await reply(guoyiLogin, { ...input, companyName: '青石建设' }, beta);
    const { accountId } = await identity.authenticate(data.token, 'beta');
    expect(await identity.companyOf(accountId)).toMatchObject({ name: '青石建设' });
  });

  it('allows five tries at a code, which is stored hashed', async () => {
    const { codeFor, reply, platform } = await startVisitors();
    const smsCode = await codeFor(stranger, 'signIn');
    expect(await platform.db.selectFrom('tickets').select('payload').execute()).toEqual([
      { payload: expect.stringMatching(/^\$argon2id/) },
    ]);
    const wrong = smsCode === '000000' ? '111111' : '000000';
    await Promise.all(
      [1, 2, 3, 4, 5].map(() => reply(bxkcLogin, { phone: stranger, smsCode: wrong })),
    );
    expect(
      (await reply(bxkcLogin, { phone: stranger, smsCode, termsVersion: 1 })).message,
    ).toContain('已失效');
  });

  it('sends a number one code a minute and five an hour', async () => {
    const { askForCode, clock } = await startVisitors();
    const codes = [];
    for (const waitMinutes of [0, 0, 1, 1, 1, 1, 1]) {
      clock.advance(waitMinutes * minuteMs);
      codes.push((await askForCode(stranger, 'signIn')).code);
    }
    expect(codes).toEqual(['200', '429', '200', '200', '200', '200', '429']);
  });

  it('resets a password without telling who is registered, and ends every session with 20', async () => {
    const { addUser, askForCode, sms, call, reply, signIn, answerTo } = await startVisitors();
    const user = await addUser({ password });
    const { phone } = user;
    expect((await askForCode(phone, 'reset')).body).toBe(
      (await askForCode(stranger, 'reset')).body,
    );
    const smsCode = sms.lastCodeFor(phone);
    expect((await reply(bxkcLogin, { phone, smsCode })).code).toBe('400');
    await call(resetPassword, { phone, smsCode, password: 'another one' });
    expect([
      await answerTo(user),
      (await signIn(phone)).code,
      (await signIn(phone, 'another one')).code,
    ]).toEqual(['20', '400', '200']);
  });
});

it('exchanges an admin ticket once, within 60 seconds, in its own brand', async () => {
  const { addUser, identity, reply, clock } = await startVisitors();
  const { userId } = await addUser({ staffRoles: ['admin'] });
  const exchange = async (url: string, brand?: string) =>
    (await reply(ticketSignIn, { ticket: ticketIn(url) }, { brand })).code;
  const [url, late] = [await identity.issueTicket(userId), await identity.issueTicket(userId)];
  expect([await exchange(url, 'beta'), await exchange(url), await exchange(url)]).toEqual([
    '400',
    '200',
    '400',
  ]);
  clock.advance(minuteMs);
  expect(await exchange(late)).toBe('400');
});

it.each([true, false])('offers accounts, answers and codes only in a demo (%s)', async (demo) => {
  const { addUser, call, reply, askForCode, sms } = await startVisitors({ demo });
  const offered = await addUser({ demoLabel: 'VIP会员' });
  expect((await call(getSignInOptions, {})).demoAccounts).toHaveLength(demo ? 1 : 0);
  expect((await call(getCaptcha, {})).demoAnswer !== null).toBe(demo);
  expect((await askForCode(stranger, 'signIn')).data.demoCode !== null).toBe(demo);
  expect(sms.received).toHaveLength(demo ? 0 : 1);
  expect((await reply(demoSignIn, offered)).code).toBe(demo ? '200' : '404');
  expect((await reply(demoSignIn, await addUser())).code).toBe('404');
});
