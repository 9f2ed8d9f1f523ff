import type { Readable } from 'node:stream';

type Body = string | Buffer | Readable;

/** An answer outside the `{code, message, data}` envelope. */
export class RawReply {
  constructor(
    readonly body: Body,
    readonly headers: Record<string, string>,
    readonly status = 200,
  ) {}

  static redirect = (location: string) => new RawReply('', { location }, 302);

  static download(body: Body, contentType: string, fileName: string) {
    const encoded = encodeURIComponent(fileName).replace(
      /['()*]/g,
      (mark) => `%${mark.charCodeAt(0).toString(16)}`,
    );
    return new RawReply(body, {
      'content-type': contentType,
      'content-disposition': `attachment; filename*=UTF-8''${encoded}`,
    });
  }
}
