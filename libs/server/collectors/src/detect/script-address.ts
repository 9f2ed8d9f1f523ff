const literal = String.raw`"[^"\n]*"|'[^'\n]*'`;
const operand = String.raw`(?:${literal}|[\w$.]+(?:\([\w$]*\))?)`;
const sum = new RegExp(String.raw`(?<![\w$.])${operand}(?:\s*\+\s*${operand})+`, 'g');

const isLiteral = (part: string) => /^['"]/.test(part);

/**
 * The address that a function of the page puts together from its arguments, as a template in which `{1}`
 * is the first of them. The script is only read, never run.
 */
export function addressMadeBy(name: string, scripts: string) {
  const called = name.replaceAll('$', '\\$');
  const header = new RegExp(
    String.raw`(?:function\s+${called}|\b${called}\s*[=:]\s*function)\s*\(([^)]*)\)\s*\{`,
  ).exec(scripts);
  if (!header) return undefined;
  const parameters = (header[1] ?? '').split(',').map((each) => each.trim());
  const [body = ''] = scripts
    .slice(header.index + header[0].length)
    .slice(0, 2000)
    .replace(/^\s*\/\/.*/gm, '')
    .replace(/`([^`]*)`/g, (_, text: string) => `"${text.replace(/\$\{([^}]*)\}/g, '"+$1+"')}"`)
    .split(/\bfunction\s+\w/);

  function textOf(part: string, index: number) {
    if (isLiteral(part)) return part.slice(1, -1);
    const variable = /([\w$]+)\)?$/.exec(part)?.[1] ?? '';
    if (parameters.includes(variable)) return `{${parameters.indexOf(variable) + 1}}`;
    const constant = new RegExp(String.raw`\b${variable}\s*=\s*(${literal})\s*[;,\n]`).exec(
      scripts,
    );
    // An unknown name at the start is the site's root.
    return constant?.[1]?.slice(1, -1) ?? (index === 0 ? '' : undefined);
  }

  const templates = [...body.matchAll(sum)]
    .map(([expression]) => (expression.match(new RegExp(operand, 'g')) ?? []).map(textOf))
    .filter((parts) => parts.every((part) => part !== undefined))
    .map((parts) => parts.join(''))
    .filter((text) => /\{\d\}/.test(text) && /[/?]|\.\w*htm/.test(text) && !/[<>\s]/.test(text));
  // Where the function chooses between addresses, taking one would be wrong for some rows.
  return new Set(templates).size === 1 ? templates[0] : undefined;
}
