import type { Attachment } from '@tw/vocabulary';
import type { Attributes } from './hidden-elements';

const fileName =
  /\.(?:pdf|docx?|xlsx?|pptx?|wps|et|ofd|zip|rar|7z|dwg|txt|jpe?g|png|[a-z]{0,4}[zc]f)(?:$|[?#&])/i;
const downloadAddress = /download|attach|downfile|getfile/i;

/** ccgp.gov.cn leaves the address empty, and has a script build it from the link's id. */
const addressOf = ({ href, id, class: classes }: Attributes) =>
  classes?.includes('bizDownload') && id
    ? `https://download.ccgp.gov.cn/oss/download?uuid=${encodeURIComponent(id)}`
    : href?.trim();

/** The file that a link offers, with an absolute http(s) address, or null for any other link. */
export function attachmentOf(
  link: Attributes,
  words: string,
  pageUrl: string | null,
): Attachment | null {
  const address = addressOf(link);
  const name = (words.trim() || (link.title ?? '')).replace(/\s+/g, ' ').slice(0, 200);
  if (!address || address.startsWith('#')) return null;
  if (!fileName.test(name) && !fileName.test(address) && !downloadAddress.test(address))
    return null;
  const base = pageUrl && URL.canParse(pageUrl) ? pageUrl : undefined;
  if (!URL.canParse(address, base)) return null;
  const { protocol, href } = new URL(address, base);
  return name && ['http:', 'https:'].includes(protocol) ? { name, url: href } : null;
}
