import type { Call, InputOf } from '@tw/contract';
import { createHttpClient } from '@tw/server-platform/testing';
import type { Bench } from './bench';

const brand = 'tender';

function memberWith(origin: string, token: string) {
  const { call } = createHttpClient(origin);
  return <C extends Call>(made: C, input: InputOf<C>) => call(made, input, { token });
}

export type Member = ReturnType<typeof memberWith>;

/** A new member of the highest level, whose quotas are whole and from whom nothing is hidden. */
export async function addMembers({ withProduct, installation }: Bench, count: number) {
  return withProduct(async ({ identity, membership }) => {
    const levelId = (await membership.levels(brand)).at(-1)?.id ?? 0;
    async function add(serial: number) {
      const phone = `${13_900_000_000 + ((Date.now() * 100 + serial) % 1e8)}`;
      const accountId = await identity.createUser({ brand, phone });
      await membership.grant({ accountId, levelId, days: 365 });
      return memberWith(installation.origin(), await identity.issueToken(accountId));
    }
    const members: [Member, ...Member[]] = [await add(0)];
    while (members.length < count) members.push(await add(members.length));
    return members;
  });
}
