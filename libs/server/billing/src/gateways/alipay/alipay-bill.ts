import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { z } from 'zod';
import type { BillLine } from '../gateway';
import { fenOf } from '../yuan';
import { accepted, type AlipayClient } from './alipay-client';

const downloadTimeoutMs = 60_000;

const billRow = z.object({
  商户订单号: z.string(),
  业务类型: z.enum(['交易', '退款']),
  '订单金额（元）': z.string(),
});

/** The zip's file names are GBK without saying so, so the detail is known by its header. */
function readAlipayBill(zip: Uint8Array): BillLine[] {
  const detail = Object.values(unzipSync(zip))
    .map((file) => new TextDecoder('gbk').decode(file))
    .find((text) => text.includes('商户订单号'));
  if (!detail) throw new Error('Alipay: the bill holds no file of trades');

  const rows = parse(detail, {
    columns: true,
    comment: '#',
    comment_no_infix: true,
    relax_quotes: true,
    skip_empty_lines: true,
    trim: true,
  });
  return z
    .array(billRow)
    .parse(rows)
    .map((row) => ({
      orderNo: row.商户订单号,
      type: row.业务类型 === '交易' ? 'payment' : 'refund',
      amountFen: fenOf(row['订单金额（元）'].replace(/^-/, '')),
    }));
}

export async function fetchAlipayBill({ exec }: AlipayClient, day: string) {
  const reply = await exec('alipay.data.dataservice.bill.downloadurl.query', {
    bill_type: 'trade',
    bill_date: day,
  });
  const link = accepted(reply, 'BILL_NOT_EXIST', 'NO_BILL_DATA');
  if (!link) return [];

  const response = await fetch(z.url().parse(link.bill_download_url), {
    signal: AbortSignal.timeout(downloadTimeoutMs),
  });
  if (!response.ok) throw new Error(`Alipay: the bill's address answered ${response.status}`);
  return readAlipayBill(new Uint8Array(await response.arrayBuffer()));
}
