import { call, edit, exportFields } from '@tw/contract';
import { id, requiredLine } from '@tw/vocabulary';
import { z } from 'zod';

const content = z.object({
  name: requiredLine('模板名称', 30),
  fields: exportFields,
});

export const listExportTemplates = call({
  method: 'GET',
  path: '/workbench/api/export-templates',
  summary: "The member's own sets of columns",
  access: 'member',
  output: z.array(content.extend({ id })),
});

export const saveExportTemplate = edit({
  method: 'POST',
  path: '/workbench/api/export-templates',
  summary: 'Adds a template, or with `id` changes one',
  access: 'member',
  input: content.extend({ id: id.optional() }),
  output: z.object({ id }),
});

export const removeExportTemplate = call({
  method: 'DELETE',
  path: '/workbench/api/export-templates/{id}',
  summary: 'Removes a template',
  access: 'member',
  input: z.object({ id }),
});
