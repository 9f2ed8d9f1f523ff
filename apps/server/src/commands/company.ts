import type { OrganisationProfile } from '@tw/contract-insight';
import { OperatorError } from '@tw/server-platform';
import type { Command } from 'commander';
import { z } from 'zod';
import { parsedBy } from '../cli/arguments';
import { printable, printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';

const fullName = parsedBy(z.string().trim().min(1).max(200), 'a name of 1 to 200 characters');

const yuan = (fen: number | null = null) => (fen === null ? null : fen / 100);

function summaryOf({
  name,
  notices,
  sides,
  shortlistings,
  qualifications,
  credit,
}: OrganisationProfile) {
  const won = sides.find(({ side }) => side === 'winner');
  const wins = won?.total.deals ?? 0;
  const sharedWins = won?.shared.deals ?? 0;
  return {
    name,
    wins,
    awardYuan: wins === 0 ? 0 : yuan(won?.total.fen),
    winsWithoutAmount: won?.total.withoutAmount ?? 0,
    shared: sharedWins > 0,
    sharedWins,
    sharedYuan: sharedWins === 0 ? 0 : yuan(won?.shared.fen),
    suspectYuan: [],
    notices,
    shortlistings,
    customers: (won?.counterparts ?? []).map((customer) => ({
      name: customer.name,
      wins: customer.deals,
      awardYuan: yuan(customer.fen),
    })),
    qualifications: qualifications.map((held) => ({ name: held.name, grade: held.grade })),
    credit,
  };
}

function describe(summary: ReturnType<typeof summaryOf>) {
  const { listed, decided, won } = summary.shortlistings;
  const money = (amount: number | null) =>
    amount === null ? 'amount unknown' : `${amount.toLocaleString('en')} yuan`;
  return [
    printable(summary.name),
    `Notices: ${summary.notices}`,
    `Wins: ${summary.wins}, ${money(summary.awardYuan)} (${summary.winsWithoutAmount} with no amount)`,
    `Shared with a consortium: ${summary.sharedWins}, ${money(summary.sharedYuan)}`,
    `Shortlisted in projects: ${listed} (${decided} with a result, ${won} won)`,
  ].join('\n');
}

export function addCompanyCommand(program: Command) {
  program
    .command('company')
    .description('print a firm’s wins and shortlistings, with no level’s limits')
    .argument('<name>', 'its full name; brackets, widths and spaces do not matter', fullName)
    .option('--json', 'print {name, wins, awardYuan} and more')
    .action((name: string, options: { json?: boolean }) =>
      withProduct(async ({ insight }) => {
        const profile = await insight.profileNamed(name);
        if (!profile)
          throw new OperatorError(`No notice or register names ${name}: give its full name.`);
        await printResult(options, summaryOf(profile), describe);
      }),
    );
}
