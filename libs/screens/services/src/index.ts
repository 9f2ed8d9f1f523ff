export { AllowanceTable } from './allowance-table';
export { AnswerList } from './answer-list';
export { AttachmentPicker, useAttachments } from './attachment-picker';
export { MessageForm, type Move } from './message-form';
export { RequestView } from './request-view';
export { RequestChip, TenderChip } from './status-chips';
