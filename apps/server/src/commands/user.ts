import { accountName, newPassword } from '@tw/contract';
import { OperatorError } from '@tw/server-platform';
import { shanghaiIso, staffRoles, type StaffRole } from '@tw/vocabulary';
import { Option, type Command } from 'commander';
import { z } from 'zod';
import { parsedBy } from '../cli/arguments';
import { printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';
import type { Product } from '../product';

interface Options {
  brand: string;
  json?: boolean;
  level?: string;
  password?: string;
  staff?: StaffRole;
  token?: boolean;
  reason?: string;
}

/** What a subcommand prints: `result` with --json, and `line` without. */
type Act<Subject> = (
  product: Product,
  subject: Subject,
  options: Options,
) => Promise<{ result: object; line: string }>;

const grantedDays = 365;

const add: Act<string> = async ({ platform, identity, membership }, phone, options) => {
  const { brand, password, staff } = options;
  const levels = await membership.levels(brand);
  const level = levels.find(({ name }) => name === options.level);
  if (options.level !== undefined && !level)
    throw new OperatorError(
      `There is no level "${options.level}": choose ${levels.map(({ name }) => name).join(', ')}.`,
    );
  if (await identity.findByPhone(brand, phone))
    throw new OperatorError(`${phone} has an account in ${brand} already.`);

  const userId = await platform.transaction(async () => {
    const accountId = await identity.createUser({
      brand,
      phone,
      password,
      staffRoles: staff && [staff],
    });
    if (level && level.rank > 0)
      await membership.grant({ accountId, levelId: level.id, days: grantedDays });
    return accountId;
  });
  const result = { userId, phone, brand, level: (level ?? levels[0])?.name, staff: staff ?? null };
  const line = `Added ${phone} to ${brand} as ${staff ?? result.level}.`;
  if (!options.token) return { result, line };
  const token = await identity.issueToken(userId);
  await platform.audit.record({ brand, userId: null }, 'user.token', { about: phone, userId });
  return { result: { ...result, token }, line: `${line}\n${token}` };
};

const invite: Act<string> = async ({ identity }, phone, { brand }) => {
  const { url, expiresAt } = await identity.invite(brand, phone);
  return { result: { url, expiresAt: shanghaiIso(expiresAt) }, line: url };
};

const ofAccount =
  (act: Act<number>): Act<string> =>
  async (product, phone, options) => {
    const user = await product.identity.findByPhone(options.brand, phone);
    if (!user)
      throw new OperatorError(`${phone} has no account in ${options.brand}: see "user add".`);
    return act(product, user.userId, options);
  };

const token = ofAccount(async ({ identity }, userId) => {
  const issued = await identity.issueToken(userId);
  return { result: { token: issued }, line: issued };
});

const ticket = ofAccount(async ({ identity }, userId) => {
  const url = await identity.issueTicket(userId);
  return { result: { url }, line: url };
});

const signOut = ofAccount(async ({ identity }, userId) => {
  await identity.signOutEverywhere(userId);
  return { result: { userId }, line: 'Every session and token of the account has ended.' };
});

const becomes = (status: 'active' | 'frozen' | 'disabled' | 'closed') =>
  ofAccount(async ({ identity }, userId, { reason }) => {
    if (status === 'closed') await identity.closeAccount(userId);
    else await identity.setStatus(userId, status, reason);
    return { result: { userId, status }, line: `The account is ${status}.` };
  });

export function addUserCommand(program: Command) {
  const user = program.command('user').description('add, invite and manage accounts');

  const subcommand = (name: string, description: string, act: Act<string>) =>
    user
      .command(name)
      .description(description)
      .argument(
        '<phone>',
        'a mainland mobile number',
        parsedBy(accountName, 'a mobile number of 11 digits'),
      )
      .requiredOption('--brand <id>', 'the brand that the account belongs to')
      .option('--json', 'print the result as JSON')
      .action((phone: string, options: Options) =>
        withProduct(async (product) => {
          const { brands, audit } = product.platform;
          const { id: brand } = await brands.get(options.brand);
          const before = await product.identity.findByPhone(brand, phone);
          const { result, line } = await act(product, phone, options);
          const userId = (before ?? (await product.identity.findByPhone(brand, phone)))?.userId;
          const { level, staff, reason } = options;
          await audit.record({ brand, userId: null }, `user.${name}`, {
            about: phone,
            userId,
            level,
            staff,
            reason,
          });
          await printResult(options, result, () => line);
        }),
      );

  subcommand('add', 'make an account', add)
    .option('--level <name>', 'grant this level for a year, in all provinces')
    .option('--password <password>', '8 to 64 characters, not all digits')
    .option('--token', 'also print a token, as `user token` does')
    .addOption(new Option('--staff <role>', 'make it a staff account').choices(staffRoles))
    // A parser's refusal would print the password.
    .hook('preAction', (command) => {
      if (!newPassword.optional().safeParse(command.opts().password).success)
        command.error(
          'error: a password has 8 to 64 characters, 4 of them different, and is not all digits',
        );
    });
  subcommand('token', 'print a token for "Authorization: Bearer …"', token);
  subcommand('invite', 'print a link, good for 7 days, to join or to set a new password', invite);
  subcommand('ticket', 'print a link that signs in once, within 60 seconds', ticket);
  subcommand('sign-out', 'end every session and token', signOut);
  subcommand('freeze', 'stop the account and its sub-accounts for now', becomes('frozen'));
  subcommand(
    'disable',
    'stop the account, and tell the member why',
    becomes('disabled'),
  ).requiredOption(
    '--reason <text>',
    'shown to the member',
    parsedBy(z.string().trim().min(1).max(100), 'from 1 to 100 characters'),
  );
  subcommand('unfreeze', 'let a frozen or disabled account in again', becomes('active'));
  subcommand(
    'close',
    'close the account and its sub-accounts, and erase their data',
    becomes('closed'),
  );
}
