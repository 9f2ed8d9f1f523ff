export { createMembership, type Membership, type UpToMembership } from './membership';
export { rightsIn } from './viewers/viewers';
