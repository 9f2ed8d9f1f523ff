import { endpoint } from '@tw/api';
import type { ExportField, ExportFormat } from '@tw/contract';
import { exportCharge, maxExportRows, placeExport, type ExportDraft } from '@tw/contract-exports';
import type { OnPlaced } from '@tw/file-screens';
import { useState } from 'react';

const { useMutation: usePlaceExport } = endpoint(placeExport).mutation({
  invalidates: ['Exports', 'Quotas', 'Orders'],
});

export interface OrderFormOptions {
  draft: ExportDraft;
  fields: ExportField[];
  onPlaced: OnPlaced;
}

export function useOrderForm({ draft, fields, onPlaced }: OrderFormOptions) {
  const [typedRows, setTypedRows] = useState<string>();
  const [format, setFormat] = useState<ExportFormat>('xlsx');
  const [place, { isLoading: placing }] = usePlaceExport();

  const most = Math.min(draft.total, maxExportRows);
  const rows = typedRows === undefined ? most : Math.min(most, Number(typedRows));

  return {
    rows,
    rowsText: typedRows === '' ? '' : String(rows),
    typeRows: (text: string) => setTypedRows(text.normalize('NFKC').replace(/\D/g, '')),
    charge: exportCharge(rows, draft),
    format,
    setFormat,
    placing,
    async submit(email: string | undefined) {
      const { data } = await place({ id: draft.id, rows, fields, format, email });
      if (data) onPlaced(data);
    },
  };
}
