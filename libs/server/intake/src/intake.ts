import type { ServerModule } from '@tw/server-platform';
import type { UpToSearch } from '@tw/server-search';
import { createImporter } from './imports/importer';
import { intakeMigrations } from './intake.migrations';
import { uploadJobs } from './uploads/upload-jobs';
import { createUploadsRepository } from './uploads/uploads.repository';
import { uploadRoutes } from './uploads/uploads.routes';

export function createIntake({ platform, notices, search }: UpToSearch) {
  const importer = createImporter({ platform, notices, search });
  const uploading = {
    platform,
    notices,
    importer,
    uploads: createUploadsRepository(platform.tables()),
  };

  const module: ServerModule = {
    migrations: intakeMigrations,
    routes: uploadRoutes(uploading),
    jobs: uploadJobs(uploading),
  };
  return { ...module, import: importer };
}

export type Intake = ReturnType<typeof createIntake>;
