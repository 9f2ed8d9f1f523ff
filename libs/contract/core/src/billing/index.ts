export * from './invoices';
export * from './order';
export * from './orders';
export * from './pay-notices';
export * from './payment-flag';
export * from './staff-orders';
