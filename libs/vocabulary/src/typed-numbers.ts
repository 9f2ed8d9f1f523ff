/** Digits as people type and paste them: full-width, grouped, or with a contact card's hidden marks. */
export const plainDigits = (typed: string) =>
  typed.normalize('NFKC').replace(/[\s\p{Cf}\p{Pd}\u2212().]/gu, '');

/** A mobile number without its grouping and country code. Any other text stays as it is. */
export const plainMobile = (typed: string) =>
  /^(?:(?:\+|00)?86)?(1\d{10})$/.exec(plainDigits(typed))?.[1] ?? typed.trim();
