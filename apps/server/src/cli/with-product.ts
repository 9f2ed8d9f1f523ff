import { openProduct, openStore, type Product, type ProductOptions, type Store } from '../product';

const commandEnv = (added: ProductOptions['env'] = {}) => ({
  LOG_LEVEL: 'warn',
  ...process.env,
  ...added,
});

/** Opens the store for one command, beside a running server or without one. */
export async function withProduct<Result>(
  work: (product: Product) => Promise<Result>,
  options: Partial<ProductOptions> = {},
) {
  const product = await openProduct({ ...options, env: commandEnv(options.env) });
  return work(product).finally(product.platform.close);
}

/** For the few commands that must neither upgrade a store nor seed its defaults. */
export async function withStoreAsItIs<Result>(work: (store: Store) => Promise<Result>) {
  const store = await openStore({ env: commandEnv() });
  return work(store).finally(store.platform.close);
}
