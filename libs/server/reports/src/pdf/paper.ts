import { createRequire } from 'node:module';

export const colours = {
  ink: '#1F2733',
  grey: '#5B6575',
  rule: '#DDE2EA',
  tint: '#F2F6FC',
  deep: '#16407A',
  bar: '#409EFF',
  link: '#1F6FD6',
  line: '#D9822B',
  warning: '#9A4F00',
};

/** In points, on A4. */
export const frame = { left: 48, top: 52, width: 499, bottom: 786 };

export interface TextStyle {
  size: number;
  colour?: string;
  bold?: boolean;
  align?: 'left' | 'center' | 'right';
}

interface Place {
  x: number;
  y: number;
  width: number;
}

const lineGap = 1;

const fontFile = (weight: string) =>
  createRequire(import.meta.url).resolve(
    `@expo-google-fonts/noto-sans-sc/${weight}/NotoSansSC_${weight}.ttf`,
  );

/** A document that is filled from the top down. `y` is where the next block goes. */
export class Paper {
  y = frame.top;

  private constructor(readonly pdf: PDFKit.PDFDocument) {}

  /** PDFKit is loaded only now, since most runs of the program never need it. */
  static async open(info: PDFKit.DocumentInfo) {
    const { default: Document } = await import('pdfkit');
    // With no margin PDFKit never turns a page by itself.
    const pdf = new Document({ size: 'A4', margin: 0, lang: 'zh-CN', bufferPages: true, info });
    pdf.registerFont('regular', fontFile('400Regular')).registerFont('bold', fontFile('700Bold'));
    return new Paper(pdf);
  }

  private styled({ size, colour = colours.ink, bold }: TextStyle) {
    return this.pdf
      .font(bold ? 'bold' : 'regular')
      .fontSize(size)
      .fillColor(colour);
  }

  heightOf(text: string, width: number, style: TextStyle): number {
    return this.styled(style).heightOfString(text, { width, lineGap });
  }

  put(text: string, { x, y, width }: Place, style: TextStyle): void {
    this.styled(style).text(text, x, y, { width, lineGap, align: style.align });
  }

  rule(y: number, colour = colours.rule, { left, width } = frame): void {
    this.pdf
      .moveTo(left, y)
      .lineTo(left + width, y)
      .lineWidth(0.5)
      .stroke(colour);
  }

  /** Turns the page unless this much room is left, and says whether it did. */
  makeRoom(height: number): boolean {
    if (this.y + height <= frame.bottom) return false;
    this.pdf.addPage();
    this.y = frame.top;
    return true;
  }

  paragraph(text: string, style: TextStyle, gapAfter = 5): void {
    const height = this.heightOf(text, frame.width, style);
    this.makeRoom(height);
    this.put(text, { x: frame.left, y: this.y, width: frame.width }, style);
    this.y += height + gapAfter;
  }
}
