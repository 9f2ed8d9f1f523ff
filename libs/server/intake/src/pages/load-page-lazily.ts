/** The parser is loaded on first use, so that a server with no collector never pays for it. */
export const loadPageLazily = async (html: string) => (await import('./load-page')).loadPage(html);
