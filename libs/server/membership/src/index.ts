export { createMembership, type Membership } from './membership';
export { rightsIn } from './viewers/viewers';
