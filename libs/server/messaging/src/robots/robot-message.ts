export interface RobotEntry {
  text: string;
  /** One of our own links. Every other field is treated as a stranger's text. */
  url?: string;
  detail?: string;
}

export interface RobotMessage {
  title: string;
  entries: RobotEntry[];
}

const maxCharacters = 200;
// WeCom and Feishu read mentions between angle brackets; the rest is Markdown's punctuation.
const markup = /[<>[\]()@*_`#~|\\!&]/g;
const fullWidth = (mark: string) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0);

/** One short line that no robot reads as a mention, a link or formatting. */
function asPlainLine(text: string) {
  const characters = [...text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim()];
  const clipped =
    characters.length > maxCharacters
      ? [...characters.slice(0, maxCharacters - 1), '…']
      : characters;
  return clipped.join('').replace(markup, fullWidth);
}

export const defuse = ({ title, entries }: RobotMessage): RobotMessage => ({
  title: asPlainLine(title),
  entries: entries.map(({ text, url, detail }) => ({
    text: asPlainLine(text),
    url: url?.replaceAll('(', '%28').replaceAll(')', '%29'),
    detail: detail && asPlainLine(detail),
  })),
});

export function toMarkdown({ title, entries }: RobotMessage) {
  const paragraphs = entries.map(({ text, url, detail }) =>
    [url ? `[${text}](${url})` : text, ...(detail ? [`> ${detail}`] : [])].join('\n'),
  );
  return [`**${title}**`, ...paragraphs].join('\n\n');
}
