import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import {
  acceptTerms,
  checkCenterCode,
  checkPassword,
  checkPhone,
  closeMyAccount,
  getCompanyInfo,
  getPicture,
  getTerms,
  getTermsDue,
  listInbox,
  maxPictureBytes,
  previewInvitation,
  sendCenterCode,
  updateBaseUserInfo,
  updateCompanyInfo,
  updatePassword,
  updatePhone,
  uploadAvatar,
  uploadLogo,
} from '@tw/contract';
import { dayMs } from '@tw/vocabulary';
import { password, startVisitors, ticketIn } from '../testing/start-visitors';

const png = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

async function startMember() {
  const server = await startVisitors();
  const me = await server.addUser({ password });
  const storedFiles = () => readdir(join(server.platform.config.DATA_DIR, 'files'));
  return { ...server, me, storedFiles };
}

it('changes only the fields given, and keeps markup as it was typed', async () => {
  const { call, me } = await startMember();
  await call(updateBaseUserInfo, { nickName: '<b>老王</b>', email: ' wang@example.com ' }, me);
  expect(await call(updateBaseUserInfo, {}, me)).toMatchObject({ email: 'wang@example.com' });
  expect(await call(updateBaseUserInfo, { email: null }, me)).toMatchObject({
    nickName: '<b>老王</b>',
    email: null,
  });
});

it('changes the password on proof, and gives the other sessions 20', async () => {
  const { reply, me, signIn, answerTo } = await startMember();
  const { data: other } = await signIn(me.phone);
  const change = async (proof: object) =>
    (await reply(updatePassword, { ...proof, newPassword: 'another one' }, me)).code;
  expect([
    await change({}),
    await change({ password: 'wrong' }),
    await change({ proofCode: '123456' }),
  ]).toEqual(['400', '400', '400']);
  expect(await change({ password })).toBe('200');
  expect([await answerTo(me), await answerTo(other)]).toEqual(['200', '20']);
});

it('lets a member with no password set one by a code to their own number', async () => {
  const { call, addUser, sms, signIn } = await startVisitors();
  const me = await addUser();
  await call(sendCenterCode, {}, me);
  await call(updatePassword, { proofCode: sms.lastCodeFor(me.phone), newPassword: password }, me);
  expect((await signIn(me.phone)).code).toBe('200');
});

it("voids the operator's password link once the member has changed the password", async () => {
  const { call, reply, me, identity } = await startMember();
  const ticket = ticketIn((await identity.invite('alpha', me.phone)).url);
  await call(updatePassword, { password, newPassword: 'another one' }, me);
  expect((await reply(previewInvitation, { ticket })).code).toBe('404');
});

it('limits guesses at the password', async () => {
  const { reply, me } = await startMember();
  for (let guess = 0; guess < 5; guess++) await reply(checkPassword, { password: '错' }, me);
  expect((await reply(checkPassword, { password }, me)).code).toBe('429');
});

it('moves to a free number that has received a code, and gives the other sessions 10', async () => {
  const { call, reply, me, addUser, sms, signIn, answerTo } = await startMember();
  const { data: other } = await signIn(me.phone);
  async function moveTo(phone: string) {
    const { free } = await call(checkPhone, { phone }, me);
    await call(sendCenterCode, { phone }, me);
    const smsCode = sms.lastCodeFor(phone);
    await call(checkCenterCode, { phone, smsCode }, me);
    return [free, (await reply(updatePhone, { phone, smsCode, password }, me)).code];
  }
  expect(await moveTo((await addUser()).phone)).toEqual([false, '409']);
  expect(await moveTo('13700000000')).toEqual([true, '200']);
  expect([await answerTo(me), await answerTo(other)]).toEqual(['200', '10']);
  expect((await signIn('13700000000')).code).toBe('200');
});

it('keeps a company that sub-accounts read and only the main account changes', async () => {
  const { call, reply, me, addUser } = await startMember();
  const sub = await addUser({ mainAccountId: me.userId });
  const qualifications = [
    { name: '市政公用工程施工总承包', grade: '二级', expiresOn: '2028-06-30' },
  ];
  await call(updateCompanyInfo, { name: '青石建设', creditCode: '91350100m000100y43' }, me);
  await call(updateCompanyInfo, { qualifications }, me);
  expect(await call(getCompanyInfo, {}, sub)).toEqual({
    name: '青石建设',
    creditCode: '91350100M000100Y43',
    licencesListed: false,
    logo: null,
    qualifications,
  });
  expect(
    (await reply(updateCompanyInfo, { creditCode: '91350100M000100Y44' }, me)).message,
  ).toContain('信用代码有误');
  expect((await reply(updateCompanyInfo, { name: '别家' }, sub)).code).toBe('403');
  expect((await reply(uploadLogo, {}, { ...sub, bytes: png })).code).toBe('403');
});

describe('a picture', () => {
  it('is stored and served without its metadata', async () => {
    const { call, reply, platform, me } = await startMember();
    const tagged = Buffer.concat([png, Buffer.from('GPS 31.23N')]);
    const stored = basename((await call(uploadAvatar, {}, { ...me, bytes: tagged })).path);
    expect(await readFile(platform.files.path(stored))).toEqual(png);
    const file = await platform.files.put(tagged, 'png');
    expect((await reply(getPicture, { file })).bytes).toEqual(png);
  });

  it('is served as what its content is, and replaces the last one', async () => {
    const { call, reply, me, runJobs, storedFiles } = await startMember();
    await call(uploadAvatar, {}, { ...me, bytes: png });
    const file = basename(
      (await call(uploadAvatar, {}, { ...me, bytes: png, fileName: 'a.html' })).path,
    );
    await runJobs();
    expect(await storedFiles()).toEqual([file]);
    expect(await reply(getPicture, { file })).toMatchObject({
      bytes: png,
      headers: { 'content-type': 'image/png' },
    });
  });

  it('is refused by content and size', async () => {
    const { reply, me } = await startMember();
    const wide = Buffer.from(png);
    wide.writeUInt32BE(50_000, 16);
    const files = [
      '<svg width="1" height="1"/>',
      '',
      png.subarray(0, 10),
      wide,
      Buffer.alloc(maxPictureBytes + 1),
    ];
    const codes = [];
    for (const bytes of files)
      codes.push((await reply(uploadAvatar, {}, { ...me, bytes, fileName: 'a.png' })).code);
    expect(codes).toEqual(['400', '400', '400', '400', '413']);
  });

  it('is the only kind of stored file that is public', async () => {
    const { reply, platform } = await startVisitors();
    for (const file of [await platform.files.put(png, 'xlsx'), '../a.png', `${'0'.repeat(32)}.png`])
      expect((await reply(getPicture, { file })).code).toBe('404');
  });
});

it('closes an account with its sub-accounts, erases them and frees the number', async () => {
  const { call, reply, me, addUser, answerTo, identity, runJobs, storedFiles } =
    await startMember();
  const sub = await addUser({ mainAccountId: me.userId, nickName: '小李' });
  await call(updateCompanyInfo, { name: '青石建设' }, me);
  await call(uploadLogo, {}, { ...me, bytes: png });
  expect((await reply(closeMyAccount, { password: 'wrong' }, me)).code).toBe('400');
  await call(closeMyAccount, { password }, me);
  await runJobs();

  expect([await answerTo(me), await answerTo(sub), await storedFiles()]).toEqual(['31', '30', []]);
  const left = JSON.stringify([
    await identity.personalData(me.userId),
    await identity.personalData(sub.userId),
  ]);
  for (const detail of [me.phone, sub.phone, '小李', '青石']) expect(left).not.toContain(detail);
  expect((await addUser({ phone: me.phone })).userId).not.toBe(me.userId);
});

it('erases every account of every brand', async () => {
  const { me, addUser, identity, platform, answerTo } = await startMember();
  await addUser({ mainAccountId: me.userId });
  await addUser({ brand: 'beta' });
  await identity.eraseAllAccounts();
  expect([await platform.db.selectFrom('users').selectAll().execute(), await answerTo(me)]).toEqual(
    [[], '401'],
  );
});

it('announces new terms 30 days ahead, and then asks for acceptance', async () => {
  const { call, reply, me, signIn, identity, runJobs, clock } = await startMember();
  await signIn(me.phone);
  const text = { title: '新条款', sections: [] };
  await identity.publishTerms('alpha', text);
  await expect(identity.publishTerms('alpha', text)).rejects.toThrow('将于 2026-04-04 生效');
  await runJobs();
  expect((await call(listInbox, {}, me)).items).toMatchObject([
    { body: expect.stringContaining('2026-04-04') },
  ]);

  clock.advance(30 * dayMs - 1);
  expect(await call(getTerms, {})).toMatchObject({
    current: { version: 1 },
    upcoming: { version: 2 },
  });
  expect(await call(getTermsDue, {}, me)).toBeNull();
  clock.advance(1);
  expect(await call(getTermsDue, {}, me)).toMatchObject({ title: '新条款' });
  expect((await reply(acceptTerms, { version: 1 }, me)).code).toBe('409');
  await call(acceptTerms, { version: 2 }, me);
  expect(await call(getTermsDue, {}, me)).toBeNull();
  expect(await call(getTerms, {}, { brand: 'beta' })).toMatchObject({ current: { version: 1 } });
});
