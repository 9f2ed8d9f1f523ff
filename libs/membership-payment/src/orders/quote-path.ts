export const quotePath = (orderNo: string) => `/myOrder/quote?id=${orderNo}`;
