import { updateCompanyInfo } from '@tw/contract';
import { updateStanding } from '@tw/contract-bid-desk';
import { callerFor, type Viewer } from '@tw/server-platform';
import { dayMs, shanghaiDay, type PastJob, type StaffMember } from '@tw/vocabulary';
import type { Libs } from './libs';

/** A contractor that can bid for some of the invented works, and lacks something for others. */
export async function addDemoStanding({ platform, gate }: Libs, viewer: Viewer) {
  if (!viewer.rights.granted.includes('bidDesk')) return;
  const asMember = callerFor(platform, gate, viewer);
  const inDays = (days: number) => shanghaiDay(platform.clock.now() + days * dayMs);
  const person = (
    name: string,
    builder: StaffMember['builder'][number],
    busyDays?: number,
  ): StaffMember => ({
    name,
    builder: [builder],
    safetyB: true,
    title: builder.grade === '一级' ? '高级' : '中级',
    expiresOn: inDays(700),
    busyUntil: busyDays ? inDays(busyDays) : null,
  });
  const job = (name: string, kind: string, wan: number, manager: string): PastJob => ({
    name: `（演示）${name}`,
    kind,
    amountFen: wan * 1_000_000,
    size: null,
    signedOn: inDays(-700),
    completedOn: inDays(-300),
    manager,
  });

  await asMember(updateCompanyInfo, {
    qualifications: [
      { name: '市政公用工程施工总承包', grade: '一级', expiresOn: inDays(900) },
      { name: '建筑工程施工总承包', grade: '二级', expiresOn: inDays(900) },
    ],
  });
  await asMember(updateStanding, {
    people: [
      person('林砚川', { discipline: '市政公用工程', grade: '一级' }),
      person('周岚禾', { discipline: '建筑工程', grade: '二级' }),
      person('许澄汀', { discipline: '建筑工程', grade: '一级' }, 120),
    ],
    pastWork: [
      job('栖渚大道改造工程', '市政 道路', 4200, '林砚川'),
      job('棠筠小学教学楼工程', '房屋建筑', 1800, '周岚禾'),
    ],
    safetyLicence: { held: true, expiresOn: inDays(80) },
    registrations: [{ province: '江苏省', city: null, expiresOn: null }],
    credit: { clean: true, grade: 'AA' },
  });
}
