import { orderStatus, payType, type AuditAction, type OrderView } from '@tw/contract';
import { fenOf, yuanOf, type Billing } from '@tw/server-billing';
import { OperatorError, Refusal } from '@tw/server-platform';
import { paging, shanghaiMinute } from '@tw/vocabulary';
import { Option, type Command } from 'commander';
import { z } from 'zod';
import { parsedBy } from '../cli/arguments';
import { printResult, remark } from '../cli/output';
import { withProduct } from '../cli/with-product';

type Finance = Billing['finance'];
type FoundOrder = NonNullable<Awaited<ReturnType<Finance['find']>>>;

interface Act {
  action: AuditAction;
  /** What the audit log keeps. */
  input: object;
  run(finance: Finance, order: FoundOrder): Promise<unknown>;
}

interface Output {
  json?: boolean;
}

interface ListOptions extends Output {
  brand?: string;
  status?: OrderView['orderStatus'];
  payType?: z.output<typeof payType>;
  awaitingInvoice?: boolean;
  page: number;
}

const pageSize = 50;
const yuan = parsedBy(
  z
    .string()
    .regex(/^\d{1,12}(\.\d\d?)?$/)
    .transform(fenOf)
    .pipe(z.number().min(1)),
  'an amount in yuan, such as 2980 or 19.99',
);
const text = parsedBy(z.string().trim().min(1).max(80), '1 to 80 characters');

const summarise = (order: Omit<OrderView, 'invoice'>) =>
  [
    order.orderNo,
    shanghaiMinute(order.createdAt),
    `¥${yuanOf(order.amountFen)}`,
    order.orderStatus,
    order.payType ?? '-',
    `${order.title} ${order.description}`,
  ].join('  ');

const describe = ({ ledger, invoice, trouble, ...order }: FoundOrder) =>
  [
    summarise(order),
    `  brand ${order.brand}, account ${order.accountId}`,
    ...ledger.map(({ at, type, amountFen, reference }) =>
      `  ${shanghaiMinute(at)}  ${type} ${amountFen ? `¥${yuanOf(amountFen)} ${reference}` : ''}`.trimEnd(),
    ),
    ...(trouble ? [`  stuck: ${trouble}`] : []),
    ...(invoice ? [`  invoice ${JSON.stringify(invoice)}`] : []),
  ].join('\n');

/** Acts on one order as the operator, and prints it as it stands afterwards. */
const onOrder = (orderNo: string, output: Output, act?: Act) =>
  withProduct(async ({ platform, billing: { finance } }) => {
    async function find() {
      const order = await finance.find(orderNo);
      if (!order) throw new OperatorError(`There is no order ${orderNo}.`);
      return order;
    }
    const order = await find();
    try {
      const operator = { brand: order.brand, userId: null };
      if (act)
        await platform.audit.around(operator, act.action, act.input, async () => ({
          result: await act.run(finance, order),
        }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new OperatorError(`Order ${orderNo} is unchanged: ${String(error.data)}.`);
    }
    await printResult(output, await find(), describe);
  });

const list = ({ status, page, json, ...filter }: ListOptions) =>
  withProduct(async ({ platform, billing }) => {
    if (filter.brand) await platform.brands.get(filter.brand);
    const found = await billing.finance.list(
      { ...filter, orderStatus: status },
      { page, size: pageSize },
    );
    await printResult({ json }, found, ({ total, items }) =>
      [...items.map(summarise), `${items.length} of ${total} orders`].join('\n'),
    );
  });

export function addOrdersCommand(program: Command) {
  const orders = program
    .command('orders')
    .description('list orders, confirm transfers, refund, and record invoices');
  const subcommand = (usage: string, description: string) =>
    orders.command(usage).description(description).option('--json', 'print the result as JSON');

  subcommand('list', `list orders, newest first, ${pageSize} a page`)
    .option('--brand <brand>', 'of one brand')
    .addOption(new Option('--status <status>', 'in one state').choices(orderStatus.options))
    .addOption(new Option('--pay-type <mode>', 'in one pay mode').choices(payType.options))
    .option('--awaiting-invoice', 'whose invoice is requested and not yet issued')
    .option(
      '--page <number>',
      'the page',
      parsedBy(z.coerce.number().pipe(paging.page.unwrap()), 'a page number'),
      1,
    )
    .action(list);

  subcommand('show <orderNo>', 'show an order with its ledger entries and invoice').action(
    (orderNo: string, options: Output) => onOrder(orderNo, options),
  );

  subcommand('confirm <orderNo>', 'record that a bank transfer has arrived, and grant the order')
    .requiredOption('--amount <yuan>', 'the amount on the bank statement', yuan)
    .requiredOption('--reference <text>', "the bank's number for the transfer", text)
    .action((orderNo: string, options: Output & { amount: number; reference: string }) => {
      const input = { orderNo, amountFen: options.amount, reference: options.reference };
      return onOrder(orderNo, options, {
        action: 'order.confirm-transfer',
        input,
        run: (finance, order) => finance.confirmTransfer(order, input),
      });
    });

  subcommand('refund <orderNo>', 'refund an order and take back what it granted')
    .option('--amount <yuan>', 'a part of the price (default: all of it)', yuan)
    .requiredOption('--reason <text>', 'why, for the audit log', text)
    .action((orderNo: string, options: Output & { amount?: number; reason: string }) => {
      const input = { orderNo, amountFen: options.amount, reason: options.reason };
      return onOrder(orderNo, options, {
        action: 'order.refund',
        input,
        async run(finance, order) {
          await finance.refund(order, input);
          if (order.payType === 'bankTransfer')
            remark('This records the refund. Send the money back through the bank yourself.');
          if (order.invoice?.invoiceNo)
            remark(
              `Invoice ${order.invoice.invoiceNo} was issued for this order and must be reversed.`,
            );
        },
      });
    });

  subcommand('invoice <orderNo>', 'record the invoice that was issued for a request')
    .requiredOption('--number <text>', "the invoice's number", text)
    .action((orderNo: string, options: Output & { number: string }) => {
      const input = { orderNo, invoiceNo: options.number };
      return onOrder(orderNo, options, {
        action: 'order.issue-invoice',
        input,
        run: (finance, order) => finance.issueInvoice(order, input),
      });
    });
}
