const stringOrSlip =
  /"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|-?\b(?:NaN|nan|Infinity|None|True|False)\b|,(?=\s*[}\]])/g;

const meanings: Readonly<Record<string, string>> = { ',': '', True: 'true', False: 'false' };

function mended(found: string) {
  if (found.startsWith('"')) return found;
  if (!found.startsWith("'")) return meanings[found] ?? 'null';
  return `"${found.slice(1, -1).replace(/\\.|"/g, (part) => ({ "\\'": "'", '"': '\\"', '\\x': '\\u00' })[part] ?? part)}"`;
}

/** JSON, also as Python prints it (NaN, None, single quotes) or with a comma after the last item. */
export function parseLooseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    // Mending is for short slips: on a long text full of unclosed quotes it would take quadratic time.
    if (source.length > 200_000 || source.split(/\\['"]/).length > 2000) throw error;
    return JSON.parse(source.replace(stringOrSlip, mended));
  }
}
