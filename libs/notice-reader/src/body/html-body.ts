import type { Attachment, NoticeBody } from '@tw/vocabulary';
import { attachmentOf } from './attachment-links';
import { createBodyWriter } from './body-writer';
import { type Attributes, createVisibility } from './hidden-elements';
import { walkHtml } from './html-walk';
import { createTableSpans } from './table-spans';

const blocks = new Set(
  `address article aside blockquote br caption center dd div dl dt fieldset footer form h1 h2 h3 h4 h5 h6
   header hr li main nav ol p pre section table tr ul`.split(/\s+/),
);
const isCell = (tag: string) => tag === 'td' || tag === 'th';

/** The text that a browser would show: a line for each block, and a tab between the cells of a row. */
export function htmlBody(
  html: string,
  pageUrl: string | null,
): { body: NoticeBody; attachments: Attachment[] } {
  const writer = createBodyWriter();
  const visibility = createVisibility();
  const spans = createTableSpans();
  const attachments = new Map<string, Attachment>();
  let link: { attributes: Attributes; words: string } | null = null;
  let hiddenDepth = 0;
  let rowStart = 0;

  function open(tag: string, attributes: Attributes) {
    if (hiddenDepth || visibility.isHidden(tag, attributes)) {
      hiddenDepth++;
      return;
    }
    if (blocks.has(tag)) writer.gap('\n');
    if (tag === 'a') link = { attributes, words: '' };
    else if (tag === 'table') spans.openTable();
    else if (tag === 'tr') {
      writer.replaceGap('\n');
      rowStart = writer.length();
      spans.openRow();
    } else if (isCell(tag)) {
      if (writer.length() > rowStart) writer.gap('\t');
      spans.openCell(attributes, writer.length());
    }
  }

  function close(tag: string) {
    if (hiddenDepth) {
      hiddenDepth--;
      return;
    }
    if (blocks.has(tag)) writer.gap('\n');
    if (isCell(tag)) spans.closeCell();
    else if (tag === 'table') {
      writer.replaceGap('\n');
      spans.closeTable();
    } else if (tag === 'a' && link) {
      const attachment = attachmentOf(link.attributes, link.words, pageUrl);
      if (attachment && !attachments.has(attachment.url))
        attachments.set(attachment.url, attachment);
      link = null;
    }
  }

  function text(words: string, parent: string | undefined) {
    if (parent === 'style') visibility.addStyleSheet(words);
    if (hiddenDepth) return;
    if (link) link.words += words;
    for (const [index, line] of (parent === 'pre' ? words.split('\n') : [words]).entries()) {
      if (index) writer.gap('\n');
      const start = writer.write(line);
      if (start !== null) spans.addText(start, writer.length());
    }
  }

  walkHtml(html, { open, close, text });
  return {
    body: { text: writer.text(), tables: spans.tables },
    attachments: [...attachments.values()],
  };
}
