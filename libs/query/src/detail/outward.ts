export const isWebAddress = (url: string) => /^https?:\/\//i.test(url);

/** The props of a link to another site, which learns nothing of where the member came from. */
export const outward = (href: string) => ({ href, target: '_blank', rel: 'noopener noreferrer' });
