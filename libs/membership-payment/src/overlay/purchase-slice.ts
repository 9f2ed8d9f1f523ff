import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { upgradeNeeded, type UpgradeWish } from '@tw/api';
import type { getLevelOrderStatus, OutputOf } from '@tw/contract';

/** An order, with the period that it has granted if it is for a level. */
export type OrderResult = OutputOf<typeof getLevelOrderStatus>;

/** A payment that goes on with no dialog open. */
export interface Awaited {
  orderNo: string;
  after: 'mock' | 'return';
}

type Shown =
  | { dialog: 'upgrade'; wish?: UpgradeWish }
  | { dialog: 'periods' }
  | { dialog: 'province'; grantId?: number; province?: string }
  | { dialog: 'paid'; order: OrderResult };

interface Purchase {
  shown: Shown | null;
  awaited: Awaited | null;
}

const initialState: Purchase = { shown: null, awaited: null };

export const purchaseSlice = createSlice({
  name: 'purchase',
  initialState,
  reducers: {
    dialogOpened(purchase, { payload }: PayloadAction<Shown>) {
      purchase.shown = payload;
    },
    dialogClosed(purchase) {
      purchase.shown = null;
    },
    paymentAwaited(purchase, { payload }: PayloadAction<Awaited>) {
      if (purchase.awaited?.orderNo !== payload.orderNo) purchase.awaited = payload;
    },
    waitEnded(purchase) {
      purchase.awaited = null;
    },
  },
  extraReducers: (on) =>
    on.addCase(upgradeNeeded, (purchase, { payload: wish }) => {
      purchase.shown = wish?.hasFreeSlot
        ? { dialog: 'province', province: wish.province }
        : { dialog: 'upgrade', wish };
    }),
});

export const { dialogOpened, dialogClosed, paymentAwaited, waitEnded } = purchaseSlice.actions;
