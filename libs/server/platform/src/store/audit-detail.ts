const maxTextLength = 200;
const maxListLength = 50;

const mobileNumbers = /(?<!\w)(1[3-9]\d)\d{4}(\d{4})(?!\w)/g;
const mailboxes = /(?<=[\w.+-])[\w.+-]*@(?=[\w-]+\.\w)/g;

function shorten(name: string, value: unknown) {
  if (/password|secret|token|nickName/i.test(name)) return undefined;
  if (Array.isArray(value) && value.length > maxListLength)
    return [...(value as unknown[]).slice(0, maxListLength), '…'];
  if (typeof value !== 'string') return value;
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
