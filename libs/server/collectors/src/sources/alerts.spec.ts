import { listInbox } from '@tw/contract';
import { listProvinceCoverage } from '@tw/contract-intake';
import { startMailServer, startRobotServer } from '@tw/server-messaging/testing';
import { hourMs } from '@tw/vocabulary';
import { startCollectors } from '../testing';
import { plainPages } from '../testing/page-stand-ins';
import { startStandIn } from '../testing/stand-ins';

async function addSite({ collectors: { sources }, clock }, name, settings) {
  const site = await startStandIn(plainPages);
  site.publish(clock.now(), { title: `${name}号道路工程招标公告` });
  await sources.save(name, { ...site.settings, ...settings });
  await sources.setEnabled(name, true);
  return site;
}

it('alerts by inbox, mail and robot, once for each fault and once on recovery', async () => {
  const [mail, robots] = [await startMailServer(), await startRobotServer()];
  const robot = robots.addRobot('dingtalk', 'SEC-1');
  const alertEnv = { ALERT_ROBOT_URL: robot.address.url, ALERT_ROBOT_SECRET: 'SEC-1' };
  const t = await startCollectors({ env: { ...mail.env, ...robots.env, ...alertEnv } });
  const editor = await t.addUser({ staffRoles: ['dataEditor'] });
  await t.platform.db.updateTable('users').set({ email: 'editor@example.com' }).execute();
  const sites = [
    await addSite(t, 'a', { label: '甲网' }),
    await addSite(t, 'b', { label: '乙网' }),
  ];
  async function afterRuns(count) {
    for (let run = 0; run < count; run++) {
      t.clock.advance(hourMs);
      for (const name of ['a', 'b']) await t.collectors.sources.collect(name);
      await t.runJobs(['intake.watch-health']);
    }
    await t.runJobs();
    await t.confirmAddresses(mail);
    return [(await t.call(listInbox, {}, editor)).total, mail.received.length, robot.posts.length];
  }

  for (const { state } of sites) state.bodyName = 'other';
  expect(await afterRuns(1)).toEqual([0, 0, 0]);
  expect(await afterRuns(6)).toEqual([2, 1, 1]);
  expect(mail.received[0].text).toMatch(/“甲网”有公告未能读到[^]*1 条公告的正文尚未读到[^]*“乙网”/);
  sites[0].override = () => ({ status: 502 });
  expect(await afterRuns(5)).toEqual([3, 2, 2]);
  expect(robot.posts[1]).toContain('“甲网”已中断');
  sites[0].override = () => undefined;
  for (const { state } of sites) state.bodyName = 'content';
  expect(await afterRuns(2)).toEqual([5, 3, 3]);
  expect(robot.posts[2]).toContain('已恢复正常');
});

it("refuses an address that is no robot's", async () => {
  const env = { ALERT_ROBOT_URL: 'http://127.0.0.1:1/hook' };
  await expect(startCollectors({ env })).rejects.toThrow('ALERT_ROBOT_URL');
});

it('shows members which sites of their provinces are covered, late or not covered', async () => {
  const t = await startCollectors();
  const member = await t.addMember({ level: '标讯通会员', provinces: ['四川省'] });
  await addSite(t, 'a', { label: '甲网', province: '四川' });
  (await addSite(t, 'b', { label: '乙网', province: '四川' })).state.bodyName = 'other';
  await addSite(t, 'c', { label: '丙网', province: '江苏' });
  await addSite(t, 'd', { label: '丁网', province: '四川', notice: { from: 'row' } });
  await t.runJobs(['intake.collect-sites']);

  const [own, national, ...others] = await t.call(listProvinceCoverage, {}, member);
  expect([own.province, national.province, others]).toEqual(['四川省', null, []]);
  const states = Object.fromEntries(own.sources.map(({ label, state }) => [label, state]));
  expect(states).toMatchObject({
    甲网: 'covered',
    乙网: 'late',
    丁网: 'titles',
    全国公共资源交易平台: 'uncovered',
    四川政府采购网: 'closed',
  });
  expect(states).not.toHaveProperty('丙网');
});
