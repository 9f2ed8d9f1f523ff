// A slash or a plus separates Chinese words (道路/桥梁), but belongs to a code (10/0.4kV, C++).
const separators =
  /[\s,，、;；|｜。]+|(?<=\p{Script=Han})[/／\\]|[/／\\](?=\p{Script=Han})|(?<=\p{Script=Han})[+＋&＆](?=\p{Script=Han})|(?<=”)(?=“)/u;
const quoted = /^["“'‘]([^"“”'‘’]+)["”'’]$/;

/** The distinct words of a list that was typed or pasted with any separator, without their quotation marks. */
export const splitWords = (text: string) => [
  ...new Set(
    text
      .split(separators)
      .filter(Boolean)
      .map((word) => word.replace(quoted, '$1')),
  ),
];

/** Why a query could not take these words, if it could not. */
export function faultOfWords(words: string[]): string | null {
  if (words.length > 100) return '关键词不能超过 100 个';
  return words.some((word) => word.length > 100) ? '关键词不能超过 100 个字' : null;
}
