import { Refusal, type Platform } from '@tw/server-platform';
import type { NoticeIndex } from '../notice-index/notice-index';
import { readsOver } from '../notice-index/reads';
import { ClusterError, connectCluster } from './cluster';
import { createIndices } from './indices';
import { createReader } from './reader';
import { readSettings } from './settings';
import { createWriter } from './writer';

/** The index in the cluster that OPENSEARCH_URL names, or nothing where that is not set. */
export function openOpenSearchIndex({
  env,
  log,
}: Pick<Platform, 'env' | 'log'>): NoticeIndex | undefined {
  const settings = readSettings(env);
  if (!settings) return undefined;
  const cluster = connectCluster(settings);
  const indices = createIndices(cluster, settings);
  const reader = createReader(cluster, indices);
  const writer = createWriter(cluster, indices);

  /** The operator's log gets the cause, and the member what to do. */
  function refuse(error: unknown): never {
    if (!(error instanceof ClusterError)) throw error;
    if (error.type?.endsWith('_clauses'))
      throw new Refusal('badInput', '关键词和忽略的词组过多，请减少后再试');
    log.error({ err: error }, 'a search failed');
    throw new Refusal('unavailable', '搜索服务暂时不可用，请稍后再试');
  }

  return {
    engine: 'OpenSearch',
    ...readsOver((selection, slice) => reader.search(selection, slice).catch(refuse)),
    newestId: () => reader.newestId().catch(refuse),
    ...writer,
    takeVersion: indices.takeVersion,
    prune: async (version) =>
      writer.write({ version, put: [], remove: await reader.olderThan(version) }),
    seal: reader.seal,
    size: reader.size,
    close: cluster.close,
  };
}
