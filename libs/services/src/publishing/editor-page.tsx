import Alert from '@mui/material/Alert';
import { toast } from '@tw/api';
import { paths } from '@tw/contract';
import {
  fixedTenderFields,
  tenderFields,
  tenderTypeLabels,
  type TenderDetail,
  type TenderType,
} from '@tw/contract-services';
import { PageLayout, Panel, QueryState, useTabTitle } from '@tw/ui';
import { useNavigate, useParams } from 'react-router';
import { AnswerForm } from '../forms/answer-form';
import { create, save, useTender } from './tender-endpoints';

const descriptions = {
  tender: '联系方式会写入公告，供有权限的会员查看。',
  entrustment: '供应商在平台上响应并报价，只有您能看到。联系方式会写入公告。',
  amendment: '审核通过后发布变更公告，在此之前原公告继续有效。项目名称、单位和地区不能变更。',
};

function Editor({ type, saved }: { type: TenderType; saved?: TenderDetail }) {
  const amending = Boolean(saved?.published);
  const navigate = useNavigate();
  const title = (amending ? '变更' : '发布') + tenderTypeLabels[type];
  useTabTitle(title);

  return (
    <PageLayout narrow title={title} description={descriptions[amending ? 'amendment' : type]}>
      {saved?.reason && <Alert severity="warning">未通过的原因：{saved.reason}</Alert>}
      {saved?.status === 'submitted' && (
        <Alert severity="info">正在审核。保存为草稿会退出审核。</Alert>
      )}
      <Panel>
        <AnswerForm
          fields={tenderFields(type, amending)}
          fixed={amending ? fixedTenderFields : []}
          saved={saved?.answers}
          record={{ answers: saved?.answers }}
          submitLabel="提交审核"
          draftLabel="保存草稿"
          action={async ({ answers, isDraft }, context) => {
            const submit = !isDraft;
            await (saved
              ? save({ id: saved.id, answers, submit }, context)
              : create({ type, answers, submit }, context));
            toast.success(submit ? '已提交审核' : '草稿已保存');
            await navigate(paths.ownTenders, { replace: true });
          }}
        />
      </Panel>
    </PageLayout>
  );
}

function SavedEditor({ id }: { id: number }) {
  const query = useTender({ id });
  // Newer answers replace the cached ones that the form opened with; a verdict alone keeps what is typed.
  return (
    <QueryState query={query}>
      {(saved) => <Editor key={JSON.stringify(saved.answers)} type={saved.type} saved={saved} />}
    </QueryState>
  );
}

export default function EditorPage() {
  const { id, type } = useParams();
  if (id) return <SavedEditor id={Number(id)} />;
  return <Editor type={type === 'entrustment' ? type : 'tender'} />;
}
