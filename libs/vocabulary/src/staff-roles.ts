export const staffRoles = ['admin', 'finance', 'support', 'dataEditor'] as const;

export type StaffRole = (typeof staffRoles)[number];
