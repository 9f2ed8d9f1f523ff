import { endpoint } from '@tw/api';
import { requestPath } from '@tw/contract';
import { applyService, serviceForms, type Answers, type ServiceKind } from '@tw/contract-services';
import { AttachmentPicker, useAttachments } from '@tw/service-screens';
import { useNavigate } from 'react-router';
import { AnswerForm } from '../forms/answer-form';
import { useAnswers, useKnownAnswers } from '../forms/use-answers';

const useApply = endpoint(applyService).action(['ServiceRequests']);

export function ApplicationForm({ service }: { service: ServiceKind }) {
  const { fields, attach } = serviceForms[service];
  const form = useAnswers(fields, useKnownAnswers());
  const attachments = useAttachments();
  const apply = useApply();
  const navigate = useNavigate();

  async function send(answers: Answers) {
    const { id } = await apply({ service, answers, attachmentIds: attachments.ids });
    form.reset();
    attachments.clear();
    await navigate(requestPath(id));
  }

  return (
    <AnswerForm form={form} submitLabel="提交申请" disabled={attachments.busy} onSubmit={send}>
      <AttachmentPicker attachments={attachments} hint={attach} />
    </AnswerForm>
  );
}
