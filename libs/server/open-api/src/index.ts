export { createOpenApi } from './open-api';
