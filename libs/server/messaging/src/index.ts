export { htmlPage, linkedPage, postButton } from './mail/html-page';
export { createMessaging, type Messaging, type UpToMessaging } from './messaging';
export { keepMailing } from './messaging.migrations';
export type { Delivery, Message, OutwardContent } from './outbox/message';
export type { Bulletin, PushTarget } from './push/push-route';
