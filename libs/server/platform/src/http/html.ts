/** Text that `html` has built, which is the only kind that it lets through unescaped. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | null | readonly Part[];

function render(part: Part | undefined): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(render).join('');
  if (!part && part !== 0) return '';
  return String(part).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export const html = (strings: TemplateStringsArray, ...parts: Part[]) =>
  new Markup(strings.map((text, index) => text + render(parts[index])).join(''));
