export { describeRobot, type RobotAddress } from './robot-address';
export type { RobotMessage } from './robot-message';
export type { RobotService } from './robot-services';
export { createRobots, laneOfRobot } from './robots';
export { splitForRobot } from './split-message';
