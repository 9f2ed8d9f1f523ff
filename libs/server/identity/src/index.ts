export { accountClosed, accountCreated, companyRenamed } from './accounts/events';
export { createIdentity, type Identity } from './identity';
export { hasSiteCookie } from './sessions/site-cookie';
