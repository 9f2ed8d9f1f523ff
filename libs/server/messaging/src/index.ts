export { htmlPage, linkedPage, postButton } from './mail/html-page';
export { createMessaging, type Messaging } from './messaging';
export { keepMailing } from './messaging.migrations';
export type { Delivery, Message } from './outbox/message';
export { describeRobot, splitForRobot, type RobotAddress } from './robots';
