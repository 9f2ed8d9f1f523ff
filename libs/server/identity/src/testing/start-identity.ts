import { startMessaging } from '@tw/server-messaging/testing';
import { viewerWith, type StartOptions } from '@tw/server-platform/testing';
import { createIdentity, type Identity } from '../identity';

type UserOptions = Partial<Parameters<Identity['createUser']>[0]>;

let usersAdded = 0;

export async function startIdentity(options?: StartOptions) {
  const lower = await startMessaging(options);
  const identity = await lower.mount(createIdentity(lower));
  lower.useGate({
    viewerOf: async (token, brand) => viewerWith(await identity.authenticate(token, brand)),
  });

  /** The result serves as the caller of `call` and `reply`. Its token never expires. */
  async function addUser(user: UserOptions = {}) {
    const { brand = 'alpha', phone = String(13_900_000_000 + ++usersAdded) } = user;
    const userId = await identity.createUser({ ...user, brand, phone });
    const token = await identity.issueToken(userId);
    return { userId, token, brand, phone, principal: await identity.authenticate(token, brand) };
  }

  return { ...lower, identity, addUser };
}
