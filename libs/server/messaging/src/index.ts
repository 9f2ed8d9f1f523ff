export { createMessaging, type Messaging } from './messaging';
export type { Delivery, Message } from './outbox/message';
export { describeRobot, splitForRobot, type RobotAddress } from './robots';
