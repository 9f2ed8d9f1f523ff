import Button from '@mui/material/Button';
import { endpoint, toast } from '@tw/api';
import {
  labelAnswers,
  replyFields,
  replyToEntrustment,
  retractEntrustmentReply,
  type Entrustment,
} from '@tw/contract-services';
import { AnswerList } from '@tw/service-screens';
import { Aside, Empty, Panel } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { useState } from 'react';
import { AnswerForm } from '../forms/answer-form';

const reply = endpoint(replyToEntrustment).action(['PublishedTenders']);
const retract = endpoint(retractEntrustmentReply).action(['PublishedTenders']);

export function ReplyPanel({ entrustment }: { entrustment: Entrustment }) {
  const { id, state, ownReply } = entrustment;
  const [editing, setEditing] = useState(false);
  const open = state === 'open';

  if (open && (editing || !ownReply))
    return (
      <Panel
        title="我的响应"
        actions={ownReply && <Button onClick={() => setEditing(false)}>取消修改</Button>}
      >
        <AnswerForm
          fields={replyFields}
          saved={ownReply?.answers}
          record={ownReply}
          submitLabel="提交响应"
          action={async ({ answers }, context) => {
            await reply({ id, answers }, context);
            toast.success('响应已送达');
            setEditing(false);
          }}
        >
          <Aside>只有发布人能看到，截止前可以修改。</Aside>
        </AnswerForm>
      </Panel>
    );
  if (!ownReply)
    return (
      <Panel>
        <Empty title="该委托不再接受响应" hint="订阅相关的关键词，下次可以及时收到。" />
      </Panel>
    );

  const actions = (
    <>
      {open && <Button onClick={() => setEditing(true)}>修改</Button>}
      <ConfirmButton danger label="撤回响应" action={retract} input={{ id }}>
        撤回后，发布人将看不到您的响应。
      </ConfirmButton>
    </>
  );
  return (
    <Panel title="我的响应" actions={actions}>
      <AnswerList answers={labelAnswers(replyFields, ownReply.answers)} />
    </Panel>
  );
}
