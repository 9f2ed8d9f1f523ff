export type Attributes = Record<string, string | undefined>;

const neverShown = new Set([
  'script',
  'style',
  'title',
  'template',
  'noscript',
  'iframe',
  'object',
  'svg',
  'select',
  'button',
]);
const hidingStyle = /display\s{0,3}:\s{0,3}none|visibility\s{0,3}:\s{0,3}hidden/i;
const showingStyle = /display\s{0,3}:\s{0,3}(?!none)[a-z]/i;
const plainSelector = /^[.#][\w-]+$/;

/** Knows which elements a browser would not draw, from the page's simple class and id rules. */
export function createVisibility() {
  const hiddenSelectors = new Set<string>();
  return {
    addStyleSheet(css: string) {
      // Rules for one medium (print, narrow screens) don't apply to the page as people read it.
      const [general = ''] = css.split('@media', 1);
      for (const rule of general.split('}')) {
        const [selectors = '', declarations = ''] = rule.split('{', 2);
        if (!hidingStyle.test(declarations)) continue;
        for (const selector of selectors.split(',').map((one) => one.trim())) {
          if (plainSelector.test(selector)) hiddenSelectors.add(selector);
        }
      }
    },
    isHidden(tag: string, { style = '', hidden, id, class: classes = '' }: Attributes) {
      if (neverShown.has(tag) || hidden !== undefined || (style && hidingStyle.test(style)))
        return true;
      if (!hiddenSelectors.size || !(id ?? classes) || showingStyle.test(style)) return false;
      return (
        hiddenSelectors.has(`#${id}`) ||
        classes.split(' ').some((name) => hiddenSelectors.has(`.${name}`))
      );
    },
  };
}
