import { gather, decodeWhole, FileRefusal, limits } from '@tw/server-intake';
import { codeOf } from '@tw/server-platform';
import robotsParser from 'robots-parser';
import { problem } from '../problems';
import { guardedFetch } from './address-guard';
import { CollectorStop } from './collector';

const robotName = 'TenderWorkbench';
const timeoutMs = 30_000;
const attempts = 3;
const maxRedirects = 3;

interface Manners {
  delayMs: number;
  /** How the site's owner can reach the operator. */
  contact?: string;
  /** Keeps every request out of the server's own network, but for these parts of it. */
  allowedNetworks?: string[];
  signal?: AbortSignal;
  wait(ms: number): Promise<void>;
  now(): number;
}

/** A form, or text with its type. */
type Posted = URLSearchParams | Blob;

interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

function retryAfterMs({ headers }: Answer, now: number) {
  const asked = headers.get('retry-after') ?? '';
  return Math.max(0, (/^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - now) || 0);
}

/** Fetches one page at a time under its own name, with a pause between requests, where robots.txt allows. */
export function createPoliteClient(manners: Manners) {
  const userAgent = `${robotName}/1 (collects public tender notices${manners.contact ? `; ${manners.contact}` : ''})`;
  const robotsByOrigin = new Map<string, ReturnType<typeof robotsParser>>();
  let { delayMs } = manners;
  let first = true;
  const request = manners.allowedNetworks ? guardedFetch(manners.allowedNetworks) : fetch;

  async function send(url: string, body?: Posted): Promise<Answer> {
    for (let attempt = 1; ; attempt++) {
      if (!first) await manners.wait(delayMs * 4 ** (attempt - 1));
      first = false;
      let fault: { code: string; fault: string };
      try {
        const response = await request(url, {
          method: body ? 'POST' : 'GET',
          body,
          headers: { 'user-agent': userAgent },
          redirect: 'manual',
          signal: AbortSignal.any(
            [AbortSignal.timeout(timeoutMs), manners.signal].filter((each) => each !== undefined),
          ),
        });
        const bytes = response.body
          ? await gather(response.body, limits.pageBytes, url)
          : Buffer.alloc(0);
        const answer = {
          status: response.status,
          headers: response.headers,
          text: decodeWhole(bytes),
        };
        if (answer.status < 500 || answer.headers.has('retry-after')) return answer;
        fault = { code: String(answer.status), fault: `HTTP ${answer.status}` };
      } catch (error) {
        if (error instanceof FileRefusal)
          throw new CollectorStop(
            'layout',
            problem('refusedPage', { url, refusal: error.problem }),
          );
        const { name, message, cause } = error as Error;
        if (cause instanceof CollectorStop) throw cause;
        fault = {
          code: codeOf(cause) ?? name,
          fault: (cause as Error | undefined)?.message || message,
        };
      }
      if (attempt === attempts)
        throw new CollectorStop(
          'unreachable',
          problem('noAnswer', { url, tries: attempts, ...fault }),
        );
    }
  }

  async function follow(
    address: string,
    body: Posted | undefined,
    check?: (url: string) => Promise<void>,
  ) {
    for (let url = address, redirects = 0; redirects <= maxRedirects; redirects++) {
      await check?.(url);
      const answer = await send(url, body);
      const location =
        answer.status >= 300 && answer.status < 400 ? answer.headers.get('location') : null;
      if (answer.status === 429 || answer.status >= 500) {
        throw new CollectorStop(
          'throttled',
          problem('httpStatus', { url, status: answer.status }),
          retryAfterMs(answer, manners.now()),
        );
      }
      if (location === null) return { ...answer, url };
      if (!URL.canParse(location, url) || !isSameSite(new URL(location, url).href, address)) {
        throw new CollectorStop('layout', problem('redirectsAway', { url, location }));
      }
      url = new URL(location, url).href;
    }
    throw new CollectorStop('layout', problem('redirectsOn', { url: address, most: maxRedirects }));
  }

  async function checkRobots(url: string) {
    const { origin } = new URL(url);
    let robots = robotsByOrigin.get(origin);
    if (!robots) {
      const address = `${origin}/robots.txt`;
      const { status, text } = await follow(address, undefined);
      robots = robotsParser(address, status === 200 ? text : '');
      robotsByOrigin.set(origin, robots);
      delayMs = Math.max(delayMs, (robots.getCrawlDelay(robotName) ?? 0) * 1000);
    }
    if (robots.isDisallowed(url, robotName))
      throw new CollectorStop('robots', problem('robots', { url }));
  }

  return {
    /** The answer even if it is a refusal, with the address that redirects led to. */
    open: (url: string) => follow(url, undefined, checkRobots),

    /** The page's text, or null where it is gone. A body makes the request a POST. */
    async page(url: string, body?: Posted) {
      const { status, text } = await follow(url, body, checkRobots);
      if (status === 404 || status === 410) return null;
      if (status === 200) return text;
      throw new CollectorStop(
        status === 403 ? 'throttled' : 'unreachable',
        problem('httpStatus', { url, status }),
      );
    },
  };
}

/** The same host and port, over HTTP or HTTPS. */
export const isSameSite = (url: string, other: string) => new URL(url).host === new URL(other).host;

export type PoliteClient = ReturnType<typeof createPoliteClient>;
