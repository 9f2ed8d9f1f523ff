import { paths } from '@tw/contract';
import { dealSide, historySlice, type DealSide, type HistorySlice } from '@tw/contract-insight';
import { id } from '@tw/vocabulary';

const identities: Record<DealSide, string> = { owner: '10', winner: '20', agent: '30' };

export const idIn = (text: string | null | undefined) => id.safeParse(Number(text)).data;

export const profileAddress = (id: number) => `${paths.organisation}?id=${id}`;
export const graphAddress = (id: number) => `${paths.organisationGraph}?id=${id}`;

export function historyAddress(id: number, { side, ...slice }: Partial<HistorySlice>) {
  const fields = Object.entries({ id, ...(side && { identity: identities[side] }), ...slice });
  const params = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
  return `${paths.organisationHistory}?${params}`;
}

export const sliceIn = (params: URLSearchParams) =>
  historySlice.safeParse({
    ...Object.fromEntries(params),
    id: idIn(params.get('id')),
    other: idIn(params.get('other')),
    side: dealSide.options.find((side) => identities[side] === params.get('identity')),
  }).data;
