import { waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';

export type Words = string | RegExp;

const textIn = (node: Node): string =>
  node instanceof Text ? node.data : ` ${[...node.childNodes].map(textIn).join('')} `;

/** The words of a node in reading order, with one space between elements. */
const read = (node: Node) => textIn(node).replace(/\s+/g, ' ').trim();

export const shows = (words: Words) =>
  typeof words === 'string' ? read(document.body).includes(words) : words.test(read(document.body));

/** The dialog on top, or else the page. */
const inFront = () =>
  [...document.querySelectorAll<HTMLElement>('[role=dialog]')].at(-1) ?? document.body;

const until = <Found>(find: () => Found, fault: string) =>
  waitFor(
    () => {
      const found = find();
      if (!found) throw new Error(fault);
      return found;
    },
    { onTimeout: () => new Error(`${fault}. The screen reads: ${read(document.body)}`) },
  );

/**
 * Someone at the screen. Controls are found by their words, since `getByRole` works out the style
 * of every element, which takes longer than drawing the page.
 */
export function person() {
  const user = userEvent.setup({ pointerEventsCheck: 0, delay: null });
  const control = (name: string) =>
    [...inFront().querySelectorAll('button:enabled, a, label')].find(
      (one) =>
        (one.getAttribute('aria-label') ?? read(one)) === name &&
        getComputedStyle(one).visibility !== 'hidden',
    );
  const field = (label: string) =>
    until(
      () => within(inFront()).queryByLabelText((text) => text.replace(/\s*\*$/, '') === label),
      `No field is labelled “${label}”`,
    );

  /** Presses the first button, link or tick of that name, once it is enabled. */
  const press = async (name: string) =>
    user.click(await until(() => control(name), `Nothing to press is named “${name}”`));

  return {
    user,
    press,
    field,
    async fill(fields: Record<string, string>) {
      for (const [label, text] of Object.entries(fields)) {
        await user.clear(await field(label));
        if (text) await user.paste(text);
      }
    },
    async choose(label: string, option: string) {
      await user.click(await field(label));
      const find = () =>
        [...document.querySelectorAll('[role=option]')].find((one) => read(one) === option);
      await user.click(await until(find, `“${label}” does not offer “${option}”`));
    },
    async sees(...all: Words[]) {
      for (const words of all) await until(() => shows(words), `“${words}” is not shown`);
    },
    seesNo: (words: Words) => until(() => !shows(words), `“${words}” is still shown`),
  };
}
