import { imageSize } from 'image-size';
import { withoutMetadata } from './picture-metadata';

const bytes = (...parts: (string | Buffer)[]) =>
  Buffer.concat(parts.map((part) => (Buffer.isBuffer(part) ? part : Buffer.from(part, 'latin1'))));
const hex = (text: string) => Buffer.from(text, 'hex');
const secret = 'GPS 31.23N 121.47E';

function sized(width: 2 | 4, size: number, order: 'BE' | 'LE' = 'BE') {
  const field = Buffer.alloc(width);
  field[`writeUInt${order}`](size, 0, width);
  return field;
}

it("takes a JPEG's metadata and whatever follows its end, and keeps which way is up", () => {
  const segment = (marker: string, body: Buffer) =>
    bytes(hex(marker), sized(2, body.length + 2), body);
  const turned = hex('49492a0008000000010012010300010000000600000000000000');
  const frame = segment('ffc2', hex('080002000301011100'));
  const scan = bytes(segment('ffda', hex('010100003f00')), hex('12ff0034ffd056'));
  const profile = segment('ffe2', bytes('ICC_PROFILE\0colours'));
  const photo = bytes(
    hex('ffd8'),
    segment('ffe1', bytes('Exif\0\0', turned, secret)),
    segment('ffed', bytes(secret)),
    profile,
    frame,
    scan,
    segment('fffe', bytes(secret)),
    scan,
    hex('ffd9'),
    secret,
  );

  const bare = withoutMetadata(photo, 'jpg');
  expect(bare.subarray(38)).toEqual(bytes(profile, frame, scan, scan, hex('ffd9')));
  expect(imageSize(bare)).toMatchObject({ width: 3, height: 2, orientation: 6 });
  expect(withoutMetadata(bare, 'jpg')).toEqual(bare);
});

it("takes a PNG's texts, EXIF and trailer", () => {
  const chunk = (type: string, body: string) => bytes(sized(4, body.length), type, body, 'crc!');
  const [head, pixels] = [
    bytes('\x89PNG\r\n\x1a\n', chunk('IHDR', 'size')),
    chunk('IDAT', 'pixels'),
  ];
  const end = chunk('IEND', '');
  const picture = bytes(head, chunk('tEXt', secret), pixels, chunk('eXIf', secret), end, secret);
  expect(withoutMetadata(picture, 'png')).toEqual(bytes(head, pixels, end));
});

it("takes a WebP's EXIF and XMP, with their flags", () => {
  const chunk = (type: string, body: Buffer) =>
    bytes(type, sized(4, body.length, 'LE'), body, body.length % 2 ? '\0' : '');
  const webp = (flags: string, ...more: Buffer[]) =>
    chunk(
      'RIFF',
      bytes(
        'WEBP',
        chunk('VP8X', hex(flags.padEnd(20, '0'))),
        chunk('VP8L', bytes('odd')),
        ...more,
      ),
    );
  const picture = webp('1c', chunk('EXIF', bytes(secret)), chunk('XMP ', bytes(secret)));
  expect(withoutMetadata(picture, 'webp')).toEqual(webp('10'));
});
