/** Set in the browser's local storage while a payment made elsewhere awaits its result. */
export const paymentFlagKey = 'paymentFlag';
