import { endpoint } from '@tw/api';
import { requestPath } from '@tw/contract';
import { applyService, serviceForms, type ServiceKind } from '@tw/contract-services';
import { AttachmentPicker, useAttachments } from '@tw/service-screens';
import { useNavigate } from 'react-router';
import { AnswerForm } from '../forms/answer-form';

const apply = endpoint(applyService).action(['ServiceRequests']);

export function ApplicationForm({ service }: { service: ServiceKind }) {
  const { fields, attach } = serviceForms[service];
  const attachments = useAttachments();
  const navigate = useNavigate();

  return (
    <AnswerForm
      stays
      fields={fields}
      submitLabel="提交申请"
      disabled={attachments.busy}
      action={async ({ answers }, context) => {
        const { id } = await apply({ service, answers, attachmentIds: attachments.ids }, context);
        attachments.clear();
        await navigate(requestPath(id));
      }}
    >
      <AttachmentPicker attachments={attachments} hint={attach} />
    </AnswerForm>
  );
}
