export { startMailServer } from './mail-server';
export { startRobotServer } from './robot-server';
export { startSmsServer } from './sms-server';
export { startMessaging } from './start-messaging';
