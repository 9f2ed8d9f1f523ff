import { imageSize } from 'image-size';

/** EXIF that says which way is up and nothing else, or a phone's portrait would lie on its side. */
const exifOf = (orientation: number) =>
  Buffer.from(`4d4d002a000000080001011200030000000100${hex(orientation)}000000000000`, 'hex');

const hex = (byte: number) => byte.toString(16).padStart(2, '0');

const [app0, app2, app14, app15] = [0xe0, 0xe2, 0xee, 0xef];
const [startOfScan, endOfImage, comment] = [0xda, 0xd9, 0xfe];

/** Of the application segments, only the colour profile and Adobe's colour transform are drawn. */
function isDrawn(marker: number, segment: Buffer) {
  if (marker === app2) return segment.toString('latin1', 4, 15) === 'ICC_PROFILE';
  return marker === app14 || (marker !== comment && (marker < app0 || marker > app15));
}

/** Inside a scan, FF is followed only by a stuffed 00 or a restart marker. */
function endOfScan(jpeg: Buffer, from: number) {
  for (let at = jpeg.indexOf(0xff, from); at !== -1; at = jpeg.indexOf(0xff, at + 1)) {
    const next = jpeg[at + 1] ?? 0;
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
  return jpeg.length;
}

function bareJpeg(jpeg: Buffer) {
  const { orientation = 1 } = imageSize(jpeg);
  const kept = [jpeg.subarray(0, 2)];
  if (orientation > 1 && orientation <= 8)
    kept.push(Buffer.from('\xff\xe1\x00\x22Exif\0\0', 'latin1'), exifOf(orientation));

  for (let at = 2; at + 4 <= jpeg.length && jpeg[at + 1] !== endOfImage;) {
    const marker = jpeg.readUInt8(at + 1);
    if (jpeg[at] !== 0xff || marker === 0xff) {
      at += 1;
      continue;
    }
    const afterHeader = at + 2 + jpeg.readUInt16BE(at + 2);
    const end = marker === startOfScan ? endOfScan(jpeg, afterHeader) : afterHeader;
    const segment = jpeg.subarray(at, end);
    if (isDrawn(marker, segment)) kept.push(segment);
    at = end;
  }
  // Phones append further pictures and a video after the end, each with metadata of its own.
  return Buffer.concat([...kept, Buffer.from([0xff, endOfImage])]);
}

const drawnInPng = /^(IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|sBIT|acTL|fcTL|fdAT)$/;

function barePng(png: Buffer) {
  const kept = [png.subarray(0, 8)];
  for (let at = 8, type = ''; at + 12 <= png.length && type !== 'IEND';) {
    const end = at + 12 + png.readUInt32BE(at);
    type = png.toString('latin1', at + 4, at + 8);
    if (drawnInPng.test(type)) kept.push(png.subarray(at, end));
    at = end;
  }
  return Buffer.concat(kept);
}

const drawnInWebp = /^(VP8[ LX]|ALPH|ANIM|ANMF|ICCP)$/;
const exifAndXmpFlags = 0b1100;

function bareWebp(webp: Buffer) {
  const kept = [webp.subarray(0, 12)];
  for (let at = 12; at + 8 <= webp.length;) {
    const size = webp.readUInt32LE(at + 4);
    const end = at + 8 + size + (size % 2);
    if (drawnInWebp.test(webp.toString('latin1', at, at + 4))) kept.push(webp.subarray(at, end));
    at = end;
  }
  const bare = Buffer.concat(kept);
  bare.writeUInt32LE(bare.length - 8, 4);
  if (bare.toString('latin1', 12, 16) === 'VP8X') bare[20] = (bare[20] ?? 0) & ~exifAndXmpFlags;
  return bare;
}

const strippers: Record<string, (bytes: Buffer) => Buffer> = {
  jpg: bareJpeg,
  png: barePng,
  webp: bareWebp,
};

/** Keeps only what is drawn: no place, time, camera, author or thumbnail. The pixels are not decoded. */
export const withoutMetadata = (bytes: Buffer, extension: string) =>
  strippers[extension]?.(bytes) ?? bytes;
