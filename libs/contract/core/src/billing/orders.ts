import { page, paging } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';
import { byOrderNumber, orderStatus, orderView, payType } from './order';

export const getPayOptions = call({
  method: 'GET',
  path: '/workbench/api/pay-options',
  summary: 'The pay modes on offer, and the account for bank transfers',
  access: 'member',
  output: z.object({
    payTypes: z.array(payType),
    payee: z.object({ name: z.string(), bank: z.string(), accountNo: z.string() }).nullable(),
  }),
});

export const listOrders = call({
  method: 'GET',
  path: '/workbench/api/orders',
  summary: "The member's orders, newest first; a main account sees its sub-accounts' too",
  access: 'member',
  input: z.object({ ...paging, orderStatus: orderStatus.optional() }),
  output: page(orderView),
});

export const getPayStatus = call({
  method: 'GET',
  path: '/workbench/api/order/payStatus',
  summary: 'Any order of the member; the gateway is asked about one that is unpaid',
  access: 'member',
  input: byOrderNumber,
  output: orderView,
});

export const payOrder = call({
  method: 'POST',
  path: '/workbench/api/orders/{orderNo}/pay',
  summary: 'The order to pay in this mode: this one, or a new one for the same goods in its place',
  access: 'member',
  input: byOrderNumber.extend({ payType }),
  output: orderView,
});

export const abandonOrder = call({
  method: 'POST',
  path: '/workbench/api/orders/{orderNo}/abandon',
  summary: 'The buyer has left the checkout: closes and hides the order, unless it is a transfer',
  access: 'member',
  input: byOrderNumber,
  output: orderView,
});

export const cancelOrder = call({
  method: 'POST',
  path: '/workbench/api/orders/{orderNo}/cancel',
  summary: 'Closes an unpaid order',
  access: 'member',
  input: byOrderNumber,
  output: orderView,
});
