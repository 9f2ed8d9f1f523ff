import { eraseContact, liftContactErasure, listContactErasures } from '@tw/contract-curation';
import { Refusal, route, sliceOf } from '@tw/server-platform';
import { distinct } from '@tw/vocabulary';
import { phoneKeys } from '../contacts/phone-keys';
import type { Writer } from '../writing/writer';
import { keptOf, type Details } from './prints';
import { beginErasure } from './sweep';

const wholeNumber = /^(1[3-9]\d{9}|0\d{9,11})$/;
const wholeAddress = /^[\w.+-]{1,64}@[a-z\d-]+(\.[a-z\d-]+)+$/;

/** A name alone, or a number without its area code, would erase other people's details too. */
function detailsOf(given: Record<keyof Details, string>): Details {
  const [phone = null, another] = phoneKeys(given.phone);
  const email = given.email.normalize('NFKC').toLowerCase() || null;
  const faults = [
    [!given.phone && !email, '请填写电话或邮箱：只凭姓名会误伤同名的人'],
    [another, '一次只能填写一个电话，其余的请分别登记'],
    [given.phone && !wholeNumber.test(phone ?? ''), '请填写 11 位手机号，或带区号的固定电话'],
    [email && !wholeAddress.test(email), '邮箱格式不正确'],
    [[...given.person].length === 1, '姓名至少两个字'],
  ] as const;
  const fault = faults.find(([found]) => found);
  if (fault) throw new Refusal('badInput', fault[1]);
  return { person: given.person || null, phone, email };
}

export const erasureRoutes = ({
  platform,
  repositories: { erasures, records, contacts },
  lock,
}: Writer) => [
  route(eraseContact, ({ input }) =>
    // Under the lock, every record is either stored before this or erased as it is stored.
    lock.hold(async () => {
      const at = platform.clock.now();
      const details = detailsOf(input);
      const { id } = await erasures.add({ ...keptOf(details), reason: input.reason, at });
      const listing = await contacts.withPhone(distinct([details.phone]));
      const noticeIds = distinct(listing.map(({ noticeId }) => noticeId));
      await platform.jobs.enqueue(beginErasure, { id, noticeIds });
    }),
  ),

  route(listContactErasures, async ({ input }) => {
    const { total, items } = await erasures.list(sliceOf(input));
    const newestId = Math.max(1, await records.newestId());
    return {
      total,
      items: items.map((erasure) => ({
        ...erasure,
        progress: erasure.finishedAt === null ? Math.min(1, erasure.afterRecordId / newestId) : 1,
      })),
    };
  }),

  route(
    liftContactErasure,
    async ({ input }) => {
      if (!(await erasures.remove(input.id))) throw new Refusal('notFound', '该屏蔽记录不存在');
    },
    async ({ input }) => {
      const erasure = await erasures.find(input.id);
      return erasure && { about: erasure.phone ?? erasure.email, reason: erasure.reason };
    },
  ),
];
