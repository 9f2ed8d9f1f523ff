const mostOctets = 75;

function foldLine(line: string) {
  let [folded, octets] = ['', 0];
  for (const character of line) {
    const size = Buffer.byteLength(character);
    if (octets + size > mostOctets) [folded, octets] = [`${folded}\r\n\t`, 1];
    folded += character;
    octets += size;
  }
  return folded;
}

/** RFC 5545 limits a line's octets. `ics` counts characters, and a Chinese one is three. */
export const foldByOctets = (calendar: string) =>
  calendar.replaceAll('\r\n\t', '').split('\r\n').map(foldLine).join('\r\n');
