export { createEligibility } from './eligibility';
