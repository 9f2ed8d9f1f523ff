import { getBusinessOverview, type SetUpStep } from '@tw/contract-office';
import type { Billing } from '@tw/server-billing';
import type { UpToNotices } from '@tw/server-notices';
import { actsAs, route, type Brand } from '@tw/server-platform';
import type { Tracking } from '@tw/server-tracking';
import { addTo, dayMs, shanghaiDay, startOfLastDays, sumOf } from '@tw/vocabulary';

export interface Dependencies extends UpToNotices {
  tracking: Tracking;
}

type Takings = Awaited<ReturnType<Billing['takingsOf']>>;

const renewalsWithinMs = 30 * dayMs;
const renewalsListed = 100;
const placeholderPhone = /000-?0000$/;

function totalsByDay(amounts: { at: number; amount: number }[]) {
  const totals = new Map<string, number>();
  for (const { at, amount } of amounts) addTo(totals, shanghaiDay(at), amount);
  return (day: string) => totals.get(day) ?? 0;
}

function moneyOf({ movements, transfersDue, invoicesDue, troubled }: Takings) {
  const paidFen = sumOf(movements, ({ fen }) => Math.max(fen, 0));
  const refundedFen = sumOf(movements, ({ fen }) => Math.max(-fen, 0));
  return { paidFen, refundedFen, transfersDue, invoicesDue, troubled };
}

function funnelOf(lookers: Set<number>, { orders }: Takings) {
  const placed = orders.filter(({ kind, userId }) => kind === 'level' && lookers.has(userId));
  const buyers = (among: typeof placed) => new Set(among.map(({ userId }) => userId)).size;
  const paid = placed.filter(({ paidAt }) => paidAt !== null);
  return { sawOffer: lookers.size, ordered: buyers(placed), paid: buyers(paid) };
}

export function overviewRoute(dependencies: Dependencies) {
  const { platform, messaging, identity, billing, membership, notices, tracking } = dependencies;
  const { directory } = identity;

  async function toSetUp({ id, filingNumber, phone, landLine }: Brand) {
    const done: Record<SetUpStep, boolean> = {
      data: (await notices.newestId()) > 0,
      payment: billing.takesMoney(id),
      sms: messaging.smsConfigured,
      mail: messaging.mailConfigured,
      filingNumber: filingNumber !== '',
      phones: ![phone, landLine].some((number) => placeholderPhone.test(number)),
    };
    return (Object.keys(done) as SetUpStep[]).filter((step) => !done[step]);
  }

  async function holdings(brand: string) {
    const held = await membership.holdingsIn(brand);
    const due = held
      .filter(({ endsAt }) => endsAt <= platform.clock.now() + renewalsWithinMs)
      .sort((a, b) => a.endsAt - b.endsAt);
    const items = due.slice(0, renewalsListed).map(async (holding) => ({
      ...holding,
      phone: (await identity.profileOf(holding.userId)).phone,
      companyName: (await identity.companyOf(holding.userId)).name,
    }));
    return {
      paying: held.filter(({ bought }) => bought).length,
      renewals: { total: due.length, items: await Promise.all(items) },
    };
  }

  return route(getBusinessOverview, async ({ brand, viewer, input: { days } }) => {
    const since = startOfLastDays(days, platform.clock.now());
    const seesMoney = actsAs(viewer, 'finance');
    const takings = await billing.takingsOf(brand.id, since);
    const revenueOn = totalsByDay(takings.movements.map(({ at, fen }) => ({ at, amount: fen })));
    const signUpTimes = await directory.signUpTimes(brand.id, since);
    const signUpsOn = totalsByDay(signUpTimes.map((at) => ({ at, amount: 1 })));
    const { visited, lookers, ...tops } = await tracking.visits(brand.id, since);

    return {
      toSetUp: await toSetUp(brand),
      members: await directory.count(brand.id),
      ...(await holdings(brand.id)),
      daily: Array.from({ length: days }, (_, index) => shanghaiDay(since + index * dayMs)).map(
        (day) => ({ day, signUps: signUpsOn(day), revenueFen: seesMoney ? revenueOn(day) : null }),
      ),
      money: seesMoney ? moneyOf(takings) : null,
      funnel: { visited, ...funnelOf(lookers, takings) },
      ...tops,
    };
  });
}
