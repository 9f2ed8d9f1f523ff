import type { Check, Finding, Platform } from '@tw/server-platform';
import { isLoopback } from '../serving/demo-guard';

const timeoutMs = 5000;
const warning = (detail: string): Finding => ({ status: 'warning', detail });

async function examineAddress({ brands, config, env }: Platform, id: string): Promise<Finding> {
  const variable = `${id.toUpperCase()}_URL`;
  const { origin } = await brands.get(id);
  if (!env[variable]?.trim()) {
    const detail = `Links in messages and payment callbacks name ${origin}, which only this machine reaches: set ${variable}.`;
    return { status: isLoopback(config.HOST) ? 'off' : 'warning', detail };
  }

  const { protocol, hostname } = new URL(origin);
  if (protocol === 'http:' && !isLoopback(hostname))
    return warning(`${origin} sends passwords in the clear: put an HTTPS proxy in front of it.`);
  if (protocol === 'https:' && !config.TRUST_PROXY)
    return warning(
      `Everyone behind the proxy of ${origin} shares its rate limits: set TRUST_PROXY.`,
    );

  const signal = AbortSignal.timeout(timeoutMs);
  const health = await fetch(`${origin}/healthz`, { signal, redirect: 'error' }).catch(() => null);
  return health?.ok
    ? { status: 'ok', detail: `${origin} answers.` }
    : warning(`${origin}/healthz does not answer "ready": is the server running, and its proxy?`);
}

export const addressChecks = (platform: Platform): Check[] =>
  platform.brands.ids.map((id) => ({
    name: `address (${id})`,
    run: () => examineAddress(platform, id),
  }));
