import { startSearch } from '@tw/server-search/testing';
import { createIntake } from '../intake';

export async function startIntake(options?: Parameters<typeof startSearch>[0]) {
  const lower = await startSearch(options);
  return { ...lower, intake: await lower.mount(createIntake(lower)) };
}
