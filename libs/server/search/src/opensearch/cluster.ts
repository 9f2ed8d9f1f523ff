import type { Client } from '@opensearch-project/opensearch';
import { messageOf, OperatorError } from '@tw/server-platform';
import type { Settings } from './settings';

const timeoutsMs = { search: 15_000, other: 120_000 };

interface Request {
  query?: Record<string, string | number | boolean>;
  body?: object;
  /** Lines of JSON, for `_bulk`. */
  lines?: object[];
}

interface Cause {
  type?: string;
  reason?: string;
}

/** A request that failed. With no `type`, OpenSearch gave no answer of its own. */
export class ClusterError extends OperatorError {
  constructor(
    readonly type: string | undefined,
    reason: string,
  ) {
    super(
      `OpenSearch ${type ? `refused a request (${type}: ${reason})` : `cannot be reached (${reason})`}.`,
    );
  }
}

function clusterErrorOf(error: unknown) {
  const { meta } = error as {
    meta?: { body?: { error?: Cause & { root_cause?: Cause[] } } | null };
  };
  const refused = meta?.body?.error;
  const cause = refused?.root_cause?.[0] ?? refused;
  return new ClusterError(cause?.type, cause?.reason ?? messageOf(error));
}

/** For `catch`: lets an error of this type pass. */
export const unless = (type: string) => (error: unknown) => {
  if (!(error instanceof ClusterError && error.type === type)) throw error;
  return undefined;
};

/** Nothing connects until the first request, so a server starts while the cluster is down. */
export function connectCluster({ nodes }: Settings) {
  let client: Promise<Client> | undefined;
  // Loaded on demand: most installations never use it.
  const connect = async () => {
    const { Client } = await import('@opensearch-project/opensearch');
    return new Client({ nodes, maxRetries: nodes.length });
  };

  return {
    async send<Reply>(method: string, path: string, { query, body, lines }: Request = {}) {
      const { transport } = await (client ??= connect());
      const requestTimeout = timeoutsMs[path.endsWith('_search') ? 'search' : 'other'];
      try {
        const reply = await transport.request(
          { method, path: `/${path}`, querystring: query, body, bulkBody: lines },
          { requestTimeout },
        );
        return reply.body as Reply;
      } catch (error) {
        throw clusterErrorOf(error);
      }
    },
    close: async () => void (await (await client)?.close()),
  };
}

export type Cluster = ReturnType<typeof connectCluster>;
