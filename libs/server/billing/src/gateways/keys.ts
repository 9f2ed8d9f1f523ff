import { createPrivateKey, createPublicKey } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { messageOf, OperatorError } from '@tw/server-platform';

/** Alipay's key tool writes bare base64, with no PEM lines around it. */
const asPem = (text: string, label: string) =>
  text.includes('-----BEGIN')
    ? text
    : `-----BEGIN ${label}-----\n${text.trim()}\n-----END ${label}-----`;

async function readKeyFile<Key>(file: string, kind: string, parse: (text: string) => Key) {
  try {
    return parse(await readFile(file, 'utf8'));
  } catch (error) {
    throw new OperatorError(`The ${kind} in ${file} cannot be read (${messageOf(error)}).`);
  }
}

export const readPrivateKey = (file: string) =>
  readKeyFile(file, 'private key', (text) =>
    String(createPrivateKey(asPem(text, 'PRIVATE KEY')).export({ type: 'pkcs8', format: 'pem' })),
  );

export const readPublicKey = (file: string) =>
  readKeyFile(file, 'public key', (text) =>
    String(createPublicKey(asPem(text, 'PUBLIC KEY')).export({ type: 'spki', format: 'pem' })),
  );
