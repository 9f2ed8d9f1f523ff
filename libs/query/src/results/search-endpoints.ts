import { endpoint, type Tag } from '@tw/api';
import { searchApprovals, searchNotices, searchProposedProjects } from '@tw/contract';

const options = { provides: ['Notices', 'Marks'] satisfies Tag[], quiet: true };

export const searchEndpoints = {
  notice: endpoint(searchNotices).query(options),
  approval: endpoint(searchApprovals).query(options),
  proposed: endpoint(searchProposedProjects).query(options),
};
