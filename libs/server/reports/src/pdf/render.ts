import { buffer } from 'node:stream/consumers';
import { noticePath, pageUrl } from '@tw/contract';
import type { Brand } from '@tw/server-platform';
import { shanghaiDay, sum } from '@tw/vocabulary';
import type { Block, Contents } from '../contents/blocks';
import { colours, frame, Paper, type TextStyle } from './paper';
import { drawTable } from './table';
import { drawTrend, trendHeight } from './trend';

interface Imprint {
  brand: Pick<Brand, 'name' | 'origin'>;
  /** 企业报告, 行业报告（样例） */
  label: string;
  madeAt: number;
}

const styles = {
  heading: { size: 11, bold: true },
  text: { size: 10 },
  warning: { size: 10, colour: colours.warning },
  caption: { size: 8, colour: colours.grey },
} satisfies Record<string, TextStyle>;

const statsHeight = 52;
const across = { x: frame.left, width: frame.width };

function drawCover(paper: Paper, { title, scope }: Contents, { brand, label, madeAt }: Imprint) {
  const pale = '#D5E4FA';
  const lines: [string, TextStyle][] = [
    [`${brand.name} · ${label}`, { size: 11, colour: pale }],
    [title, { size: 23, bold: true, colour: '#FFFFFF' }],
    [`${scope}\n生成于 ${shanghaiDay(madeAt)}`, { size: 9.5, colour: pale }],
  ];
  const gap = 8;
  const heights = lines.map(([text, style]) => paper.heightOf(text, frame.width, style) + gap);
  const bottom = frame.top + 22 + sum(heights);
  paper.pdf.rect(0, 0, paper.pdf.page.width, bottom).fill(colours.deep);
  for (const [text, style] of lines) paper.paragraph(text, style, gap);
  paper.y = bottom + 8;
}

function drawStats(paper: Paper, { stats }: Extract<Block, { type: 'stats' }>) {
  paper.makeRoom(statsHeight);
  paper.pdf.roundedRect(frame.left, paper.y, frame.width, statsHeight, 4).fill(colours.tint);
  const width = frame.width / stats.length;
  stats.forEach(({ label, value }, at) => {
    const place = { x: frame.left + at * width + 12, width: width - 12 };
    paper.put(label, { ...place, y: paper.y + 7 }, { size: 9, colour: colours.grey });
    paper.put(value, { ...place, y: paper.y + 22 }, { size: 15, bold: true, colour: colours.deep });
  });
  paper.y += statsHeight + 5;
}

const rowHeight = 19;
const mostRowsKeptTogether = 10;

/** A heading stays with its trend, or with the first rows of its table. */
function roomToStart(blocks: Block[]) {
  const body = blocks.slice(0, 3).find((block) => !('text' in block));
  if (body?.type === 'trend') return 45 + trendHeight;
  if (body?.type === 'table')
    return 75 + rowHeight * Math.min(body.rows.length, mostRowsKeptTogether);
  return body ? 45 + statsHeight : 35;
}

function drawBlocks(paper: Paper, blocks: Block[], { brand }: Imprint) {
  const urlOf = (id: number) => pageUrl(brand, noticePath({ id, collection: 'notice' }));
  blocks.forEach((block, at) => {
    if (block.type === 'heading' && at > 0) {
      paper.y += 8;
      paper.makeRoom(roomToStart(blocks.slice(at)));
    }
    if (block.type === 'stats') drawStats(paper, block);
    else if (block.type === 'table') drawTable(paper, block, urlOf);
    else if (block.type === 'trend') drawTrend(paper, block);
    else paper.paragraph(block.text, styles[block.type]);
  });
}

export async function renderReport(contents: Contents, imprint: Imprint) {
  const { brand, label, madeAt } = imprint;
  const paper = await Paper.open({
    Title: `${contents.title} ${label}`,
    Author: brand.name,
    CreationDate: new Date(madeAt),
  });
  const { pdf } = paper;

  drawCover(paper, contents, imprint);
  contents.chapters.forEach(({ title, blocks }, at) => {
    paper.y += 14;
    paper.makeRoom(roomToStart(blocks) + 30);
    pdf.outline.addItem(title);
    paper.paragraph(`${at + 1}  ${title}`, { size: 14, bold: true, colour: colours.deep }, 9);
    paper.rule(paper.y - 7, colours.deep);
    drawBlocks(paper, blocks, imprint);
  });

  const { count: pages } = pdf.bufferedPageRange();
  for (let page = 0; page < pages; page++) {
    pdf.switchToPage(page);
    const foot = { ...across, y: frame.bottom + 18 };
    paper.put(`${brand.name} · ${label}`, foot, styles.caption);
    paper.put(`${page + 1} / ${pages}`, foot, { ...styles.caption, align: 'right' });
  }
  pdf.end();
  return { pages, bytes: await buffer(pdf) };
}
