import { paths } from '@tw/contract';
import {
  answerServiceRequest,
  applyService,
  approveTender,
  createTender,
  getQueuedTender,
  type Answers,
  type ServiceKind,
  type TenderType,
} from '@tw/contract-services';
import { callerFor, type CallAsUser } from '@tw/server-platform';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import type { Libs } from './libs';

/** A member, the firm that they work for, and the staff who answer them. */
interface Parties {
  asMember: CallAsUser;
  asStaff: CallAsUser;
  company: string;
  now: number;
}

const contact = { contact: '演示联系人', phone: '025-00000001' };
const invented = '本内容为演示虚构。';

const morningIn = (days: number, now: number) => `${shanghaiDay(now + days * dayMs)}T09:30`;

/** One request that is delivered, one that is accepted, and one that waits for staff. */
async function addRequests({ asMember, asStaff, now }: Parties) {
  const apply = (service: ServiceKind, answers: Answers) =>
    asMember(applyService, { service, answers: { ...contact, ...answers } });

  const question = await apply('consultation', {
    subject: '（演示）联合体的业绩如何认定',
    topic: '招标文件解读',
    question: `牵头方没有类似业绩，成员方有，能否通过资格审查？${invented}`,
  });
  await asStaff(answerServiceRequest, { ...question, status: 'accepted', text: '' });
  await asStaff(answerServiceRequest, {
    ...question,
    status: 'delivered',
    text: `请先核对招标文件对联合体业绩的约定；没有写明的，可在提问截止前请招标人书面澄清。${invented}`,
  });

  const upgrade = await apply('qualification', {
    qualification: '（演示）市政公用工程施工总承包二级',
    matter: '升级',
    province: '江苏省',
    details: invented,
  });
  await asStaff(answerServiceRequest, {
    ...upgrade,
    status: 'accepted',
    text: `请上传现有的资质证书和人员清单。${invented}`,
  });

  await apply('bidWriting', {
    project: '（演示）滨河步道改造工程',
    part: '技术标',
    closesAt: morningIn(20, now),
    details: invented,
  });
}

function submit({ asMember, company, now }: Parties, type: TenderType, answers: Answers) {
  const shared = { buyer: company, province: '江苏省', deadline: morningIn(30, now) };
  return asMember(createTender, {
    type,
    submit: true,
    answers: { ...contact, ...shared, ...answers },
  });
}

/** A tender that waits for review. */
const submitTender = (parties: Parties) =>
  submit(parties, 'tender', {
    project: '（演示）办公楼屋面防水维修',
    workType: '施工',
    method: '公开招标',
    budget: '860000',
    body: `屋面防水层翻修约 3,200 平方米，工期 45 天。${invented}`,
  });

/** An entrustment that staff have approved: it becomes a notice, and takes replies. */
async function publishEntrustment(parties: Parties) {
  const { id } = await submit(parties, 'entrustment', {
    project: '（演示）项目部脚手架租赁',
    workType: '服务',
    budget: '240000',
    body: `盘扣式脚手架约 180 吨，租期 6 个月，含往返运输。${invented}`,
  });
  const { revision } = await parties.asStaff(getQueuedTender, { id });
  await parties.asStaff(approveTender, { id, revision });
}

/** Business between a new member and new staff. A demo of real files gets no invented notice, so it `publishes` none. */
export async function addDemoServices(
  { platform, gate, identity, membership }: Libs,
  options: { member: number; staff: number; publishes: boolean },
) {
  const member = await membership.viewerOfUser(options.member);
  const staff = await membership.viewerOfUser(options.staff);
  if (!member || !staff) return;
  const parties = {
    asMember: callerFor(platform, gate, member),
    asStaff: callerFor(platform, gate, staff),
    company: (await identity.companyOf(member.accountId)).name ?? '',
    now: platform.clock.now(),
  };
  await addRequests(parties);
  if ((await platform.brands.get(member.brand)).omittedPages?.includes(paths.ownTenders)) return;
  await submitTender(parties);
  if (options.publishes) await publishEntrustment(parties);
}
