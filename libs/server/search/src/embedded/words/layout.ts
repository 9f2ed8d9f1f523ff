import { gap } from '@tw/matching';
import { sumOf } from '@tw/vocabulary';

export const gapUnit = gap.charCodeAt(0);

const stretchBits = 10;

/** Where each of a segment's texts ends, were they written one after another. */
export class Layout {
  private stretches?: Int32Array;

  constructor(readonly ends: Int32Array) {}

  static joined(layouts: Layout[]): Layout {
    const ends = new Int32Array(sumOf(layouts, ({ ends }) => ends.length));
    let [at, shift] = [0, 0];
    for (const layout of layouts) {
      for (const end of layout.ends) ends[at++] = end + shift;
      shift += layout.length;
    }
    return new Layout(ends);
  }

  get length() {
    return this.ends.at(-1) ?? 0;
  }

  /** Which text has this position, counted from 0. */
  textAt(position: number): number {
    let text = (this.stretches ??= this.firstOfEachStretch())[position >> stretchBits] ?? 0;
    while ((this.ends[text] ?? Infinity) <= position) text++;
    return text;
  }

  private firstOfEachStretch(): Int32Array {
    const firsts = new Int32Array((this.length >> stretchBits) + 1);
    let stretch = 0;
    this.ends.forEach((end, text) => {
      while (stretch << stretchBits < end) firsts[stretch++] = text;
    });
    return firsts;
  }
}

/** A gap follows each text, so that no word matches across two, and every character begins a pair. */
export function layOut(texts: string[]) {
  let end = 0;
  const layout = new Layout(Int32Array.from(texts, (text) => (end += text.length + 1)));
  const units = new Uint16Array(layout.length).fill(gapUnit);
  const bytes = Buffer.from(units.buffer);
  texts.forEach((text, at) => bytes.write(text, 2 * (layout.ends[at - 1] ?? 0), 'utf16le'));
  return { units, layout };
}
