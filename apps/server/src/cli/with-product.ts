import { openProduct, type Product, type ProductOptions } from '../product';

/** Opens the store for one command, beside a running server or without one. */
export async function withProduct<Result>(
  work: (product: Product) => Promise<Result>,
  options: Omit<ProductOptions, 'env'> = {},
) {
  const product = await openProduct({ ...options, env: { LOG_LEVEL: 'warn', ...process.env } });
  try {
    return await work(product);
  } finally {
    await product.platform.close();
  }
}
