import { inChunks } from '@tw/server-platform';
import type { IndexChanges, Write } from '../notice-index/notice-index';
import { ClusterError, unless, type Cluster } from './cluster';
import { documentOf, mappings, removalOf, sealKey } from './documents';
import type { Indices } from './indices';

// A request of a few megabytes, far below the 100 MB that a node accepts.
const documentsAtOnce = 500;
const requestsAtOnce = 4;

interface BulkReply {
  items?: { index: { error: { type: string; reason: string } } }[];
}

type Document = { id?: number; sealId?: string; version: number };

const documentsOf = ({ version, put, remove, sealId }: IndexChanges): Document[] => [
  ...put.map((notice) => documentOf(notice, version)),
  ...remove.map((id) => removalOf(id, version)),
  ...(sealId ? [{ sealId, version }] : []),
];

export function createWriter({ send }: Cluster, indices: Indices) {
  async function put(alias: string, documents: Document[]) {
    const lines = documents.flatMap((document) => [
      {
        index: {
          _id: `${document.id ?? sealKey}`,
          version: document.version,
          version_type: 'external_gte',
        },
      },
      document,
    ]);
    // Without `require_alias`, a missing alias would become an index with no mapping.
    const query = { require_alias: true, filter_path: 'items.index.error' };
    const { items = [] } = await send<BulkReply>('POST', `${alias}/_bulk`, { query, lines });
    for (const { error } of items.map(({ index }) => index)) {
      if (error.type !== 'version_conflict_engine_exception')
        throw new ClusterError(error.type, error.reason);
    }
  }

  /** A few requests at a time, since a shard gives each of them one thread. */
  async function bulk(alias: string, documents: Document[]) {
    for (const requests of inChunks(inChunks(documents, documentsAtOnce), requestsAtOnce))
      await Promise.all(requests.map((some) => put(alias, some)));
  }

  /** The successor first: if it takes over in between, the second write finds it live. */
  const write: Write = async (changes) => {
    const documents = documentsOf(changes);
    await indices.whileRebuilding(() => bulk(indices.next, documents));
    await indices.withLive(async () => {
      await bulk(indices.live, documents).catch(async (error: unknown) => {
        unless('strict_dynamic_mapping_exception')(error);
        // The index is older than one of the fields.
        const body = { properties: mappings.properties };
        await send('PUT', `${indices.live}/_mapping`, { body });
        await bulk(indices.live, documents);
      });
      await send('POST', `${indices.live}/_refresh`);
    });
  };

  return {
    write,
    rebuild: <Result>(fill: (write: Write) => Promise<Result>) =>
      indices.replace(() => fill((changes) => bulk(indices.next, documentsOf(changes)))),
  };
}
