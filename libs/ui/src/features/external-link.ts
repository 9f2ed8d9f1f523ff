/** Whether a link leaves the router, to open in a new window. */
export const isExternal = (address: string) => /^(https?:|mailto:|tel:)/i.test(address);
