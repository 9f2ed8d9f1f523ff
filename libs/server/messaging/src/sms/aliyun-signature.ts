import { createHash, createHmac, randomUUID } from 'node:crypto';

const algorithm = 'ACS3-HMAC-SHA256';
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const sorted = (fields: Record<string, string>) =>
  Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1));

/** RFC 3986, which also escapes the five marks that `encodeURIComponent` leaves. */
const encode = (text: string) =>
  encodeURIComponent(text).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );

interface Account {
  endpoint: string;
  keyId: string;
  secret: string;
}

/** The address and headers of a request under Aliyun's signature, version 3. */
export function signRequest(
  { endpoint, keyId, secret }: Account,
  action: string,
  query: Record<string, string>,
) {
  const { origin, host } = new URL(endpoint);
  const search = sorted(query)
    .map(([name, value]) => `${encode(name)}=${encode(value)}`)
    .join('&');
  const headers = {
    'x-acs-action': action,
    'x-acs-version': '2017-05-25',
    // Aliyun compares this with its own clock, so the product's, which a demo shifts, will not do.
    'x-acs-date': `${new Date().toISOString().slice(0, 19)}Z`,
    'x-acs-signature-nonce': randomUUID(),
    'x-acs-content-sha256': sha256(''),
  };
  const signed = sorted({ ...headers, host });
  const lines = signed.map(([name, value]) => `${name}:${value}\n`).join('');
  const names = signed.map(([name]) => name).join(';');
  const canonical = ['POST', '/', search, lines, names, sha256('')].join('\n');
  const signature = createHmac('sha256', secret)
    .update(`${algorithm}\n${sha256(canonical)}`)
    .digest('hex');
  const authorization = `${algorithm} Credential=${keyId},SignedHeaders=${names},Signature=${signature}`;

  return { url: `${origin}/?${search}`, headers: { ...headers, authorization } };
}
