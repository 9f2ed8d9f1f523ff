import type { beginHop, OutputOf } from '@tw/contract';
import AES from 'crypto-js/aes';
import Hex from 'crypto-js/enc-hex';
import JSEncrypt from 'jsencrypt';

const randomHex = (bytes: number) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** AES for the payload, which is too long for RSA, and RSA-OAEP for the AES key. */
export function sealHop({ payload, publicKey }: OutputOf<typeof beginHop>) {
  const [secret, iv] = [randomHex(32), randomHex(16)];
  const rsa = new JSEncrypt();
  rsa.setPublicKey(publicKey);
  const key = rsa.encryptOAEP(secret + iv);
  if (!key) throw new Error('The public key cannot be used.');
  const body = AES.encrypt(JSON.stringify(payload), Hex.parse(secret), { iv: Hex.parse(iv) });
  return { key, body: body.toString() };
}
