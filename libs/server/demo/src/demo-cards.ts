import type { BidStage } from '@tw/contract-bid-desk';
import type { Viewer } from '@tw/server-platform';
import { noticeQuery, shanghaiDay } from '@tw/vocabulary';
import type { Libs } from './libs';

const stages: BidStage[] = ['submitted', 'preparing', 'preparing', 'deciding', 'watching'];

/** Puts the latest open tenders for works on a member's desk, with those that close first furthest on. */
export async function addDemoCards({ platform, notices, search, bidDesk }: Libs, viewer: Viewer) {
  if (!viewer.rights.granted.includes('bidDesk')) return;
  const query = noticeQuery.parse({
    kinds: ['tender'],
    workTypes: ['施工'],
    status: 'open',
    regions: viewer.provinces ?? [],
  });
  const { ids } = await search.find(search.unrestricted(query), { sort: 'date', limit: 20 });
  const calls = (await notices.particulars(ids, viewer))
    .filter(({ deadlines }) => deadlines.bids !== null)
    .sort((a, b) => Number(a.deadlines.bids) - Number(b.deadlines.bids));

  for (const [index, stage] of stages.entries()) {
    const call = calls[index];
    if (!call || !(await bidDesk.optionsFor(viewer, call.id)).biddable) continue;
    const { id, proceedings } = await bidDesk.addCard(viewer, { noticeId: call.id, lot: null });
    await bidDesk.changeCard(viewer, { id, stage });
    if (call.depositFen && ['preparing', 'submitted'].includes(stage))
      await bidDesk.saveDeposit(viewer, {
        id,
        round: proceedings.round,
        amountFen: call.depositFen,
        form: 'cash',
        paidOn: shanghaiDay(platform.clock.now()),
        agreedReturnOn: null,
        returnedOn: null,
      });
  }
}
