import type { UpToMessaging } from '@tw/server-messaging';
import { createAccounts } from './accounts/accounts';
import { createClosing } from './accounts/closing';
import { readHopTargets } from './hop/hop-targets';
import { createDirectory } from './office/directory';
import { createCaptchas } from './secrets/captchas';
import { createSmsCodes } from './secrets/sms-codes';
import { createStores } from './stores';
import { createReclaiming } from './sub-accounts/reclaiming';
import { createTerms } from './terms/terms';

/** The services that this lib's routes share. */
export function createParts(lower: UpToMessaging) {
  const stores = createStores(lower);
  return {
    ...stores,
    accounts: createAccounts(stores),
    closing: createClosing(stores),
    claimed: createReclaiming(stores),
    captchas: createCaptchas(stores.tickets),
    smsCodes: createSmsCodes(stores),
    terms: createTerms(stores),
    directory: createDirectory(lower.platform.tables()),
    mayHopTo: readHopTargets(lower.platform.env),
  };
}

export type Parts = ReturnType<typeof createParts>;
