import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { BillLine } from '../gateway';
import { fenOf } from '../yuan';
import { unless, type WechatClient } from './wechat-client';

const billLink = z.object({ download_url: z.url(), hash_value: z.string() });

const billRow = z.object({
  商户订单号: z.string(),
  交易状态: z.string(),
  订单金额: z.string(),
  申请退款金额: z.string(),
});

/** This is not CSV: nothing is quoted, and it is the backtick before each value that parts them. */
function readWechatBill(text: string): BillLine[] {
  const [header = '', ...lines] = text.trim().split(/\r?\n/);
  const columns = header.split(',');
  const summaryAt = lines.findIndex((line) => line.startsWith('总交易单数'));
  if (summaryAt < 0) throw new Error('WeChat Pay: the bill has no closing summary');

  return lines.slice(0, summaryAt).map((line) => {
    const values = line.slice(1).split(',`');
    const row = billRow.parse(Object.fromEntries(columns.map((name, at) => [name, values[at]])));
    return row.交易状态 === 'SUCCESS'
      ? { orderNo: row.商户订单号, type: 'payment', amountFen: fenOf(row.订单金额) }
      : { orderNo: row.商户订单号, type: 'refund', amountFen: fenOf(row.申请退款金额) };
  });
}

export async function fetchWechatBill({ request }: WechatClient, day: string) {
  const reply = await request('GET', 'v3/bill/tradebill', undefined, {
    params: { bill_date: day, bill_type: 'ALL' },
  }).catch(unless('NOSTATEMENTEXIST'));
  if (!reply) return [];

  const link = billLink.parse(reply);
  // The SDK accepts an unsigned reply from this path alone, and only when it is relative.
  const file = await request('GET', 'v3/billdownload/file', undefined, {
    params: Object.fromEntries(new URL(link.download_url).searchParams),
    responseType: 'arraybuffer',
  });
  const bytes = Buffer.from(file as ArrayBuffer);
  if (createHash('sha1').update(bytes).digest('hex') !== link.hash_value.toLowerCase())
    throw new Error('WeChat Pay: the bill does not match its hash');
  return readWechatBill(bytes.toString());
}
