export { createEligibility, type Eligibility } from './eligibility';
