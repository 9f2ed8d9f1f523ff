// eslint-disable-next-line @nx/enforce-module-boundaries -- the root manifest belongs to no project
export { version } from '../../../package.json';
