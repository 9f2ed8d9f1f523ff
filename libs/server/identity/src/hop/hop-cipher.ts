import { createDecipheriv, generateKeyPair, privateDecrypt } from 'node:crypto';
import { promisify } from 'node:util';
import { hopPayload } from '@tw/contract';

export const newKeyPair = () =>
  promisify(generateKeyPair)('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });

/** Every fault gives the same nothing, so that a reply says nothing about padding. */
export function openHop(privateKey: string, { key, body }: { key: string; body: string }) {
  try {
    const hex = privateDecrypt({ key: privateKey, oaepHash: 'sha256' }, Buffer.from(key, 'base64'));
    const secret = Buffer.from(hex.toString(), 'hex');
    const decipher = createDecipheriv('aes-256-cbc', secret.subarray(0, 32), secret.subarray(32));
    const json = Buffer.concat([decipher.update(body, 'base64'), decipher.final()]).toString();
    return hopPayload.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
