import type { Element } from 'domhandler';
import { webAddress } from './page-values';

const looksLikeAddress =
  /^(https?:\/\/|\.{0,2}\/[\w-])\S*$|^[\w./-]+(\.(s?html?|jhtml|jspx?|aspx?|php|do|action|pdf)\b|\?\w+=)\S*$/i;

const scriptOf = ({ attribs: { href = '', onclick = '' } }: Element) =>
  `${onclick};${/^\s*javascript:/i.test(href) ? href.replace(/^\s*javascript:/i, '') : ''}`;

/** The function that a click calls, with its arguments: `show('a7', 2)`. */
export function callIn(element: Element) {
  const calls = scriptOf(element).matchAll(/([\w$]+)\s*\(((?:'[^']*'|"[^"]*"|[^()'"])*)\)/g);
  const [, name, list = ''] = [...calls].find(([, each]) => each !== 'void') ?? [];
  const values = [...list.matchAll(/'([^']*)'|"([^"]*)"|([^,\s]+)/g)].map(
    ([, single, double, plain]) => single ?? double ?? plain ?? '',
  );
  return name ? { name, values } : undefined;
}

function filled(template: string, element: Element) {
  const values = callIn(element)?.values ?? [];
  let whole = true;
  const address = template.replace(/\{(\d)\}/g, (_, place: string, at: number) => {
    const value = values[Number(place) - 1];
    whole &&= value !== undefined;
    return template[at - 1] === '=' && !value?.includes('%')
      ? encodeURIComponent(value ?? '')
      : (value ?? '');
  });
  return whole ? address : undefined;
}

/** Where a click leads: by the template, else by `href`, an address in a script, or one in another attribute. */
export function addressOf(element: Element, base: string | undefined, template?: string) {
  const { href = '', ...attributes } = element.attribs;
  const quoted = [...scriptOf(element).matchAll(/(?<!\+\s*)(['"])([^'"]*)\1(?!\s*\+)/g)];
  const given = [
    ...quoted.map(([, , text = '']) => text),
    ...Object.entries(attributes)
      .filter(([name]) => !/src|img|image|pic|icon|style/.test(name))
      .map(([, value]) => value),
  ];
  const written = [
    template && filled(template, element),
    /^\s*#*!?\s*$/.test(href) ? undefined : href,
    ...given.filter((text) => looksLikeAddress.test(text)),
  ];
  return written
    .filter((text) => !/\{\{|\$\{|<%/.test(text ?? ''))
    .map((text) => webAddress(text, base))
    .find(Boolean);
}
