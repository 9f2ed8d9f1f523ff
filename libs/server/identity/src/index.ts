export { accountClosed, accountCreated, companyRenamed } from './accounts/events';
export { createIdentity, type Identity, type UpToIdentity } from './identity';
export { hasSiteCookie } from './sessions/site-cookie';
