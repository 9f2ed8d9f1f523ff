export const forAdministrators = { access: 'staff', roles: [] } as const;
export const forFinance = { access: 'staff', roles: ['finance'] } as const;
export const forSupport = { access: 'staff', roles: ['support'] } as const;
export const forDataEditors = { access: 'staff', roles: ['dataEditor'] } as const;
