export { accountClosed, accountCreated } from './accounts/events';
export { createIdentity, type Identity } from './identity';
