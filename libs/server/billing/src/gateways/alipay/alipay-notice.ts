import { verify } from 'node:crypto';

/** Each character stands for one byte, so the form is taken apart without choosing an encoding. */
const unescaped = (text: string) =>
  text
    .replaceAll('+', ' ')
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/**
 * The fields of a callback that Alipay has signed. It signs the bytes that it sends, in UTF-8 or
 * in GBK whatever the request asked for, and the SDK can check only UTF-8.
 */
export function readSignedForm(body: Buffer, publicKey: string) {
  const pairs = body
    .toString('latin1')
    .split('&')
    .map((pair) => {
      const [name = '', ...value] = pair.split('=');
      return [unescaped(name), unescaped(value.join('='))] as const;
    });
  const { sign = '', sign_type: signType, ...fields } = Object.fromEntries(pairs);
  const signed = Object.keys(fields)
    .sort()
    .map((name) => `${name}=${fields[name]}`)
    .join('&');
  const signature = Buffer.from(sign, 'base64');
  if (signType !== 'RSA2' || !verify('sha256', Buffer.from(signed, 'latin1'), publicKey, signature))
    throw new Error('its signature is wrong');
  // Numbers, amounts, states and times are ASCII in both encodings, and nothing else is read.
  return fields;
}
