import Button from '@mui/material/Button';
import { endpoint, toast } from '@tw/api';
import {
  labelAnswers,
  replyFields,
  replyToEntrustment,
  retractEntrustmentReply,
  type Answers,
  type Entrustment,
} from '@tw/contract-services';
import { AnswerList } from '@tw/service-screens';
import { Aside, ConfirmButton, Empty, Panel } from '@tw/ui';
import { useState } from 'react';
import { AnswerForm } from '../forms/answer-form';
import { useAnswers, useKnownAnswers } from '../forms/use-answers';

const useReply = endpoint(replyToEntrustment).action(['PublishedTenders']);
const useRetract = endpoint(retractEntrustmentReply).action(['PublishedTenders']);

function ReplyForm({
  entrustment: { id, ownReply },
  onSent,
}: {
  entrustment: Entrustment;
  onSent: () => void;
}) {
  const known = useKnownAnswers();
  const form = useAnswers(replyFields, ownReply?.answers ?? known);
  const [seen] = useState(ownReply);
  const reply = useReply();

  async function send(answers: Answers) {
    await reply({ id, answers, seen });
    toast.success('响应已送达');
    onSent();
  }

  const note = <Aside>只有发布人能看到，截止前可以修改。</Aside>;
  return <AnswerForm form={form} submitLabel="提交响应" onSubmit={send} actions={note} />;
}

export function ReplyPanel({ entrustment }: { entrustment: Entrustment }) {
  const { id, state, ownReply } = entrustment;
  const [editing, setEditing] = useState(false);
  const retract = useRetract();
  const open = state === 'open';

  if (open && (editing || !ownReply))
    return (
      <Panel
        title="我的响应"
        actions={ownReply && <Button onClick={() => setEditing(false)}>取消修改</Button>}
      >
        <ReplyForm entrustment={entrustment} onSent={() => setEditing(false)} />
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
      <ConfirmButton danger label="撤回响应" onSubmit={() => retract({ id })}>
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
