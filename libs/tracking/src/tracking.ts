import { upgradeNeeded, type Listener } from '@tw/api';
import { offerEntrances } from '@tw/contract';

const trackUpgradeOffers: Listener = (startListening) =>
  startListening({
    actionCreator: upgradeNeeded,
    effect: async ({ payload }, { dispatch }) => {
      // Loaded on demand, to keep the calls out of the sign-in page.
      const { entrance } = await import('./events');
      void dispatch(entrance(offerEntrances.dialog, payload?.lacking));
    },
  });

/** The feature: records each opening of the upgrade dialog, with what the member lacked. */
export const tracking = { listeners: [trackUpgradeOffers] };
