export type { FirmRecord } from './firms/firm-record';
export { noticeStored, type NoticesStored } from './catalogue/notice-stored';
export type { Facts, NoticeRecord, RecordColumns, RecordOutcome } from './records/notice-record';
export { createNotices, type Notices } from './notices';
export { readRecord } from './catalogue/compose';
export type { NoticeParticulars } from './presenting/particulars';
export { organisationNamed } from './organisations/aliases.repository';
export { organisationKey } from './organisations/names';
export type { Thread } from './projects/thread';
