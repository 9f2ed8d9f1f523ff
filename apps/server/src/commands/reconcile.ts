import { yuanOf, type Billing } from '@tw/server-billing';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import type { Command } from 'commander';
import { dayArgument } from '../cli/arguments';
import { printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';

type Report = Awaited<ReturnType<Billing['reconcile']>>[number];

const amount = (fen: number | null) => (fen === null ? 'nothing' : `¥${yuanOf(fen)}`);

function describe(report: Report) {
  const account = `${report.gateway} ${report.merchant} (${report.brands.join(', ')})`;
  if ('failure' in report) return `${account}: no bill. ${report.failure}`;
  const { paidFen, refundedFen, differences } = report;
  return [
    `${account}: paid ${amount(paidFen)}, refunded ${amount(refundedFen)}, differences ${differences.length}`,
    ...differences.map(
      ({ orderNo, type, problem, billFen, ledgerFen }) =>
        `  ${orderNo} ${type}: ${problem} (bill ${amount(billFen)}, ledger ${amount(ledgerFen)})`,
    ),
  ].join('\n');
}

export function addReconcileCommand(program: Command) {
  program
    .command('reconcile')
    .description("compare a day of the ledger with the gateways' bills")
    .argument('[day]', 'a day in Shanghai (default: yesterday)', dayArgument)
    .option('--json', 'print the result as JSON')
    .action((given: string | undefined, options: { json?: boolean }) =>
      withProduct(async ({ platform, billing }) => {
        const checked = given ?? shanghaiDay(platform.clock.now() - dayMs);
        const merchants = await billing.reconcile(checked);
        await printResult(options, { day: checked, merchants }, () =>
          [checked, ...merchants.map(describe)].join('\n'),
        );
        if (merchants.some((report) => 'failure' in report || report.differences.length > 0))
          process.exitCode = 1;
      }),
    );
}
