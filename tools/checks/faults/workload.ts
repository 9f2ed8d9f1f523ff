// Imports and purchases without a pause, with a note of everything that the product acknowledged.
import { setTimeout as sleep } from 'node:timers/promises';
import { orderMemberLevel } from '@tw/contract';
import { postNotice } from '@tw/server-billing/gateways';
import { createHttpClient } from '@tw/server-platform/testing';
import { addTo } from '@tw/vocabulary';
import type { Scene } from './scene';

const rowsPerImport = 40;

export function createWorkload({ site, wechat, levelId, member }: Scene) {
  const acknowledged = { urls: [] as string[], orders: [] as string[], payments: [] as string[] };
  /** How often each call or command was turned down, by its status or its last line. */
  const refusals = new Map<string, number>();
  const refused = (how: string) => addTo(refusals, how);
  let serial = 0;
  let importing: ReturnType<typeof site.launch> | undefined;

  const notice = () => ({
    title: `青禾县第${++serial}片区道路排水工程招标公告`,
    url: `https://notices.example/${serial}`,
    publishedAt: new Date().toISOString(),
    text: `项目编号：QH-${serial}。${'新建道路及雨污水管网，含附属设施。'.repeat(20)}`,
  });

  async function importSome() {
    const rows = Array.from({ length: rowsPerImport }, notice);
    importing = site.launch(['import', await site.jsonLines(rows), '--json']);
    const { exitCode, stderr } = await importing.ended;
    if (exitCode === 0) acknowledged.urls.push(...rows.map(({ url }) => url));
    else if (exitCode !== null) refused(`import: ${stderr.trim().split('\n').at(-1)}`);
  }

  /** A callback that fails is never sent again, so the product has to find that payment by itself. */
  async function buy(origin: string) {
    try {
      const wanted = { upgradeId: levelId, payType: 'wxinNative' } as const;
      const order = await createHttpClient(origin).reply(orderMemberLevel, wanted, member);
      if (order.status !== 200) return void refused(`order: ${order.message} ${order.status}`);
      const { orderNo } = order.data as { orderNo: string };
      acknowledged.orders.push(orderNo);
      if (wechat.trades.get(orderNo)?.state !== 'open') return;
      const callback = wechat.pay(orderNo);
      const { ok, status } = await postNotice({
        ...callback,
        url: origin + new URL(callback.url).pathname,
      });
      if (ok) acknowledged.payments.push(orderNo);
      else refused(`callback: ${status}`);
    } catch (error) {
      // `fetch` throws this where the server is dead.
      if (!(error instanceof TypeError)) throw error;
    }
  }

  /** Buys in turn from the servers that are ready. `stop` lets what is under way end, and `kill` does not. */
  function start(readyOrigins = () => [site.origin()]) {
    let going = true;
    async function repeat(step: (turn: number) => Promise<void>) {
      for (let turn = 0; going; turn++) await Promise.all([step(turn), sleep(100)]);
    }
    function buyFromNext(turn: number) {
      const origins = readyOrigins();
      return buy(origins[turn % origins.length] ?? '');
    }
    const ended = Promise.all([repeat(importSome), repeat(buyFromNext)]);
    const stop = () => {
      going = false;
      return ended;
    };
    return { stop, kill: () => Promise.all([stop(), importing?.stop('SIGKILL')]) };
  }

  /** The workload outruns the limit on orders, so that refusal is no failure. */
  const failures = () => [...refusals].filter(([how]) => !how.endsWith('429'));

  return { acknowledged, refusals, failures, start };
}

export type Workload = ReturnType<typeof createWorkload>;
