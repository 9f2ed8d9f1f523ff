import type { OnPlaced } from '@tw/file-screens';
import { Picker, Empty, Panel, QueryState } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { useState } from 'react';
import { builtInTemplates, useTemplates } from '../templates/use-templates';
import { OrderForm } from './order-form';
import { PreviewTable } from './preview-table';
import type { Choice } from './use-draft';

function fittingTemplate({ source, query }: Choice) {
  if (source === 'awards') return builtInTemplates.awards;
  return source === 'query' && query.collection !== 'notice'
    ? builtInTemplates.projects
    : builtInTemplates.notice;
}

/** The count, the first rows and the price, before anything is spent. */
export function DraftPanel({ choice, onPlaced }: { choice: Choice; onPlaced: OnPlaced }) {
  const { draft, source } = choice;
  const { all } = useTemplates();
  const [chosenKey, setChosenKey] = useState<string>();
  const template = all.find(({ key }) => key === chosenKey) ?? fittingTemplate(choice);
  const { fields } = template;

  const templatePicker = (
    <Picker
      label="字段模板"
      options={all}
      labelOf={({ name }) => name}
      value={template}
      onChange={({ key }) => setChosenKey(key)}
      sx={{ width: '10rem', mt: 0.75 }}
    />
  );
  const counted = draft.data && !draft.error ? `共 ${formatCount(draft.data.total)} 条` : '预览';

  return (
    <Panel flush title={counted} actions={templatePicker}>
      <QueryState query={draft}>
        {(data) =>
          data.total === 0 ? (
            <Empty
              title="没有可导出的数据"
              hint={
                source === 'stars'
                  ? '在查询结果中点击星标，即可收藏。'
                  : '请减少关键词，或放宽筛选条件。'
              }
            />
          ) : (
            <>
              <PreviewTable id={data.id} fields={fields} />
              <OrderForm
                draft={data}
                fields={fields}
                stale={draft.isFetching}
                onPlaced={onPlaced}
              />
            </>
          )
        }
      </QueryState>
    </Panel>
  );
}
