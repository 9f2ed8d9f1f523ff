import type { NoticeContent } from '@tw/contract';

const digits = ['', '一', '二', '三', '四', '五', '六', '七', '八', '九'];

/** The lot that we call 第12标段 may be written 十二标段 or 标段12. */
function spellingsOf(name: string) {
  const [, number = '', unit] = /^第(\d{1,2})(标段|包)$/.exec(name) ?? [];
  if (!unit) return [name];
  const [tens, ones] = [Math.floor(Number(number) / 10), Number(number) % 10];
  const written = `${tens > 1 ? digits[tens] : ''}${tens > 0 ? '十' : ''}${digits[ones]}`;
  return [number, written].flatMap((count) => [count + unit, unit + count]);
}

/** Where each lot is named, in order. 一标段 within 十一标段 is no mention. */
function mentionsIn(text: string, names: string[]) {
  const spellings = names.flatMap((name) => spellingsOf(name).map((words) => ({ name, words })));
  const mentions: { name: string; start: number }[] = [];
  let rest = text;
  for (const { name, words } of spellings.sort((a, b) => b.words.length - a.words.length))
    rest = rest.replaceAll(words, (_, start: number) => {
      mentions.push({ name, start });
      return ' '.repeat(words.length);
    });
  return mentions.sort((a, b) => a.start - b.start);
}

/** Gives the passages of a fact. Of a lot that the body names, only those that follow its name. */
export function passageFinder({
  body,
  evidence,
  lots,
}: Pick<NoticeContent, 'body' | 'evidence' | 'lots'>) {
  const mentions = mentionsIn(
    body.text,
    lots.flatMap(({ name }) => name || []),
  );
  return (field: string, lot?: string) => {
    const all = evidence.filter((passage) => passage.field === field);
    if (!mentions.some(({ name }) => name === lot)) return all;
    return all.filter(({ end }) => mentions.findLast(({ start }) => start < end)?.name === lot);
  };
}
