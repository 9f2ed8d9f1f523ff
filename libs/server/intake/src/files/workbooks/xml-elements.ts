import { Parser } from 'htmlparser2';

export interface XmlElement {
  /** Without its namespace prefix. */
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

/** Each outermost element with one of these names, as the text streams by. Nothing else is held. */
export async function* xmlElements(
  chunks: AsyncIterable<string>,
  ...names: string[]
): AsyncGenerator<XmlElement> {
  const open: XmlElement[] = [];
  const closed: XmlElement[] = [];
  const parser = new Parser(
    {
      onopentag(prefixed, attributes) {
        const element = {
          name: prefixed.slice(prefixed.indexOf(':') + 1),
          attributes,
          children: [],
          text: '',
        };
        open.at(-1)?.children.push(element);
        if (open.length > 0 || names.includes(element.name)) open.push(element);
      },
      ontext(text) {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      onclosetag() {
        const element = open.pop();
        if (element && open.length === 0) closed.push(element);
      },
    },
    { xmlMode: true },
  );
  for await (const chunk of chunks) {
    parser.write(chunk);
    yield* closed.splice(0);
  }
}
