import Typography from '@mui/material/Typography';
import { endpoint } from '@tw/api';
import { removeExportTemplate } from '@tw/contract-exports';
import { PageLayout, Panel, QueryState } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { describeFields, TemplateButton } from './template-button';
import { useTemplates, type TemplateContent } from './use-templates';

const remove = endpoint(removeExportTemplate).action(['Exports']);

export default function TemplatesPage() {
  const { query, all } = useTemplates();

  const actionsFor = ({ id, name, fields }: TemplateContent) =>
    id === undefined ? (
      <TemplateButton label="复制后修改" start={{ name: `我的${name}`, fields }} />
    ) : (
      <>
        <TemplateButton label="修改" start={{ id, name, fields }} />
        <ConfirmButton danger label="删除" action={remove} input={{ id }}>
          删除这个模板？已导出的文件不受影响。
        </ConfirmButton>
      </>
    );

  const addButton = (
    <TemplateButton label="新建模板" variant="contained" start={{ name: '', fields: ['title'] }} />
  );

  return (
    <PageLayout
      narrow
      title="导出模板"
      description="模板决定导出文件有哪些列、按什么顺序"
      actions={addButton}
    >
      <QueryState query={query}>
        {() =>
          all.map((template) => (
            <Panel
              key={template.key}
              title={template.id ? template.name : `${template.name}（内置）`}
              actions={actionsFor(template)}
            >
              <Typography color="textSecondary">{describeFields(template.fields)}</Typography>
            </Panel>
          ))
        }
      </QueryState>
    </PageLayout>
  );
}
