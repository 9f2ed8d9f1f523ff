import { endpoint } from '@tw/api';
import { builtInExportTemplates, type ExportField } from '@tw/contract';
import { listExportTemplates } from '@tw/contract-exports';

const { useQuery: useOwnTemplates } = endpoint(listExportTemplates).query({
  provides: ['Exports'],
});

export interface TemplateContent {
  /** Only the member's own templates have one. */
  id?: number;
  name: string;
  fields: ExportField[];
}

type Template = TemplateContent & { key: string };

const builtIn = (key: keyof typeof builtInExportTemplates): Template => ({
  key,
  ...builtInExportTemplates[key],
});

export const builtInTemplates = {
  notice: builtIn('notice'),
  awards: builtIn('awards'),
  contacts: builtIn('contacts'),
  projects: builtIn('projects'),
};

export function useTemplates() {
  const query = useOwnTemplates();
  const own = (query.data ?? []).map((template): Template => ({
    ...template,
    key: String(template.id),
  }));
  return { query, all: [...own, ...Object.values(builtInTemplates)] };
}
