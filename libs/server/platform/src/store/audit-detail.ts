const maxTextLength = 200;
const maxListLength = 50;

const mobileNumbers = /(?<!\w)(?:86)?(1[3-9]\d)[ -]?\d{4}[ -]?(\d{4})(?!\w)/g;
const mailboxes = /(?<=[\w.+-])[\w.+-]*[@＠](?=[\w-]+\.\w)/g;

/** A field that is known to hold a number is masked however it was typed, be it a land line. */
const maskedPhone = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/\D/g, '')
    .replace(/^(\d{3})\d+(\d{4})$/, '$1****$2');

function shorten(name: string, value: unknown) {
  if (/password|secret|token|nickName|^person$/i.test(name)) return undefined;
  if (Array.isArray(value) && value.length > maxListLength)
    return [...(value as unknown[]).slice(0, maxListLength), '…'];
  if (typeof value !== 'string') return value;
  if (name === 'phone') return maskedPhone(value);
  const text = value.length > maxTextLength ? `${value.slice(0, maxTextLength)}…` : value;
  return text.replace(mobileNumbers, '$1****$2').replace(mailboxes, '***@');
}

/** An entry outlives the accounts that it names, so it keeps no secret and no way to reach a person. */
export const auditDetail = (detail: object) => JSON.stringify(detail, shorten);

/** The id of what an action has made, which its input could not name. */
export function idsOf(result: unknown) {
  const { id, userId } = (result ?? {}) as Record<string, unknown>;
  return { ...(id !== undefined && { id }), ...(userId !== undefined && { userId }) };
}
