import { createHash, createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { cleanUpLater } from '@tw/server-platform/testing';

const keyId = 'test-key';
const secret = 'sms-secret';
const templateCode = 'SMS_1';
const hash = (text: string) => createHash('sha256').update(text).digest('hex');

/** Builds the canonical request again from what arrived, sharing no code with the sender. */
function isSigned({ method, headers }: IncomingMessage, query: URLSearchParams) {
  const names = Object.keys(headers)
    .filter((name) => /^(host|content-type|x-acs-.*)$/.test(name))
    .sort();
  query.sort();
  const canonical = [
    method,
    '/',
    String(query).replaceAll('+', '%20').replaceAll('*', '%2A').replaceAll('%7E', '~'),
    ...names.map((name) => `${name}:${headers[name]}`),
    '',
    names.join(';'),
    hash(''),
  ].join('\n');
  const signature = createHmac('sha256', secret)
    .update(`ACS3-HMAC-SHA256\n${hash(canonical)}`)
    .digest('hex');
  return (
    headers.authorization ===
    `ACS3-HMAC-SHA256 Credential=${keyId},SignedHeaders=${names.join(';')},Signature=${signature}`
  );
}

/** A local stand-in for Aliyun SMS that checks the signature. Pass its `env` to a `start…` function. */
export async function startSmsServer() {
  const received: { phone: string; signName: string; template: string; code: string }[] = [];
  const refusals: string[] = [];

  const server = createServer((request, response) => {
    const query = new URL(request.url ?? '', 'http://sms.invalid').searchParams;
    const verdict = isSigned(request, query) ? (refusals.shift() ?? 'OK') : 'SignatureDoesNotMatch';
    if (verdict === 'hang up') return void request.socket.destroy();
    const action = request.headers['x-acs-action'];
    if (verdict === 'OK' && action === 'SendSms')
      received.push({
        phone: query.get('PhoneNumbers') ?? '',
        signName: query.get('SignName') ?? '',
        template: query.get('TemplateCode') ?? '',
        code: JSON.parse(query.get('TemplateParam') ?? '{}').code,
      });
    response.writeHead(verdict === 'SignatureDoesNotMatch' ? 400 : 200, { connection: 'close' });
    const template = action === 'GetSmsTemplate' && {
      TemplateStatus: query.get('TemplateCode') === templateCode ? '1' : '2',
    };
    response.end(
      JSON.stringify({ Code: verdict, ...template, Message: `Request was ${request.url}` }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanUpLater(() => new Promise((closed) => server.close(closed)));

  return {
    env: {
      ALIYUN_SMS_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      ALIYUN_SMS_KEY_ID: keyId,
      ALIYUN_SMS_KEY_SECRET: secret,
      ALIYUN_SMS_SIGN_NAME: '测试 (签名)*',
      ALIYUN_SMS_CODE_TEMPLATE: templateCode,
    },
    received,
    lastCodeFor: (phone: string) => received.findLast((sms) => sms.phone === phone)?.code ?? '',
    /** Answers the next requests with these codes of Aliyun's, or with `hang up`. */
    refuseNext: (...verdicts: string[]) => void refusals.push(...verdicts),
  };
}
