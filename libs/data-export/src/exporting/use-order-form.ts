import { endpoint } from '@tw/api';
import {
  exportCharge,
  getLastExportEmail,
  maxExportRows,
  placeExport,
  type ExportDraft,
  type ExportField,
  type ExportFormat,
  type OutputOf,
} from '@tw/contract';
import { useState } from 'react';

const { useQuery: useLastEmail } = endpoint(getLastExportEmail).query({ provides: ['Exports'] });
const { useMutation: usePlaceExport } = endpoint(placeExport).mutation({
  invalidates: ['Exports', 'Quotas', 'Orders'],
});

export interface OrderFormOptions {
  draft: ExportDraft;
  fields: ExportField[];
  onPlaced: (placed: OutputOf<typeof placeExport>) => void;
}

export function useOrderForm({ draft, fields, onPlaced }: OrderFormOptions) {
  const [typedRows, setTypedRows] = useState<string>();
  const [format, setFormat] = useState<ExportFormat>('xlsx');
  const [mailed, setMailed] = useState(false);
  const [typedEmail, setTypedEmail] = useState<string>();
  const lastEmail = useLastEmail().data?.email;
  const [place, { isLoading: placing }] = usePlaceExport();

  const most = Math.min(draft.total, maxExportRows);
  const rows = typedRows === undefined ? most : Math.min(most, Number(typedRows));
  const email = typedEmail ?? lastEmail ?? '';

  return {
    rows,
    rowsText: typedRows === '' ? '' : String(rows),
    typeRows: (text: string) => setTypedRows(text.normalize('NFKC').replace(/\D/g, '')),
    charge: exportCharge(rows, draft),
    format,
    setFormat,
    mailed,
    setMailed,
    email,
    setTypedEmail,
    placing,
    async submit() {
      const { data } = await place({
        id: draft.id,
        rows,
        fields,
        format,
        email: mailed ? email.trim() : undefined,
      });
      if (data) onPlaced(data);
    },
  };
}
