import { paymentFlagKey } from '@tw/contract';

const orderKey = 'paymentOrderNo';

/** Outlives the page, which the member is about to leave for the gateway's. */
export function rememberPayment(orderNo: string) {
  localStorage.setItem(paymentFlagKey, '1');
  localStorage.setItem(orderKey, orderNo);
}

export function forgetPayment() {
  localStorage.removeItem(paymentFlagKey);
  localStorage.removeItem(orderKey);
}

export function rememberedOrderNo() {
  if (!localStorage.getItem(paymentFlagKey)) return null;
  const orderNo = localStorage.getItem(orderKey);
  if (!orderNo) forgetPayment();
  return orderNo;
}
