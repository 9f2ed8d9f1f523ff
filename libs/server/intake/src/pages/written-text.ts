const literal = String.raw`'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"`;
const comment = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)|<!--.*`;
const token = new RegExp(String.raw`${literal}|${comment}|[\w$.]+|\+=|\S`, 'g');
const longestScript = 200_000;

const unescaped = (quoted: string) =>
  quoted
    .slice(1, -1)
    .replace(/\\(u[\da-f]{4}|x[\da-f]{2}|.)/gi, (_, code: string) =>
      code.length > 1
        ? String.fromCharCode(Number.parseInt(code.slice(1), 16))
        : code.replace(/[nrt]/, ' '),
    );

/**
 * What a script writes into its page, where all it does is to join fixed texts, name them and write them.
 * It is only read, never run. Null for any other script: a branch or a call could change what is written.
 */
export function writtenText(script: string) {
  if (script.length > longestScript || !script.includes('document.write')) return null;
  const tokens: string[] = [];
  for (const [each] of script.matchAll(token)) {
    if (each === '"' || each === "'") return null;
    if (!/^(\/[/*]|<!--|(var|let|const)$)/.test(each)) tokens.push(each);
  }
  const named = new Map<string, string>();
  let at = 0;
  // A few lines that double a text would otherwise fill the memory.
  let room = 10 * script.length;
  const skip = (expected: string) => tokens[at] === expected && ++at > 0;

  function sum() {
    let text = '';
    do {
      const operand = tokens[at++] ?? '';
      const value = /^['"]/.test(operand) ? unescaped(operand) : named.get(operand);
      if (value === undefined || (room -= value.length) < 0) return null;
      text += value;
    } while (skip('+'));
    return text;
  }

  let written = '';
  while (at < tokens.length) {
    if (skip(';') || skip(',')) continue;
    const name = tokens[at++] ?? '';
    if (/^document\.write(ln)?$/.test(name)) {
      const text = skip('(') ? sum() : null;
      if (text === null || !skip(')')) return null;
      written += name.endsWith('ln') ? `${text}\n` : text;
    } else {
      const start = skip('=') ? '' : skip('+=') ? named.get(name) : undefined;
      const text = sum();
      if (start === undefined || text === null) return null;
      named.set(name, start + text);
    }
  }
  return written;
}
