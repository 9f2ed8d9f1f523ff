import type { TermsVersion } from '@tw/contract';

type Sections = TermsVersion['sections'];

const heading = /^[#＃]+\s*/;

export const textOf = (sections: Sections) =>
  sections
    .map((section) => [`# ${section.heading}`, ...section.paragraphs].join('\n'))
    .join('\n\n');

/** A line that begins with # opens a section. Text before the first gets no heading, and is refused. */
export function sectionsOf(text: string) {
  const sections: Sections = [];
  for (const line of text
    .split('\n')
    .map((typed) => typed.trim())
    .filter(Boolean)) {
    const open = sections.at(-1);
    if (heading.test(line)) sections.push({ heading: line.replace(heading, ''), paragraphs: [] });
    else if (open) open.paragraphs.push(line);
    else sections.push({ heading: '', paragraphs: [line] });
  }
  return sections;
}
