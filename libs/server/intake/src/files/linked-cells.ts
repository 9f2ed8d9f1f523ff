/** A cell that shows a value and leads to an address. */
export class LinkedCell {
  constructor(
    readonly shown: unknown,
    readonly link: string,
  ) {}
}

/** Links to a mailbox or to another sheet are of no use. */
export const linked = (shown: unknown, link?: string) =>
  link && /^https?:\/\//i.test(link) ? new LinkedCell(shown, link) : shown;

const formula = /^=?\s*HYPERLINK\(\s*"([^"]*)"\s*(?:\)|[,;]\s*(?:"((?:[^"]|"")*)"\s*\))?)/i;

/** A formula that a program wrote has no result until a spreadsheet has opened it. */
export function linkedByFormula(written: string, result?: unknown) {
  const [, link, text] = formula.exec(written.slice(0, 5000)) ?? [];
  return link ? linked(text?.replaceAll('""', '"') ?? result, link) : result;
}

const invitation =
  /^[[【]?(点击|点此)?(查看|打开|访问|跳转|进入)?(原文|公告|网页)?(详情|链接|这里)?[\]】]?$|^(link|view|open|details?|click here)$/i;

/** A link takes the place of 点击查看. One on other words, such as a title, becomes a column beside them. */
export function columnsOfCell(name: string, given: unknown): [string, unknown][] {
  const cell =
    typeof given === 'string' && given.startsWith('=') ? linkedByFormula(given, given) : given;
  if (!(cell instanceof LinkedCell)) return [[name, cell]];
  const text = typeof cell.shown === 'string' ? cell.shown.trim() : '';
  if (typeof cell.shown !== 'number' && (invitation.test(text) || /^(https?:|www\.)/.test(text)))
    return [[name, cell.link]];
  return [
    [name, cell.shown],
    [`${name}(链接)`, cell.link],
  ];
}
