import { defineJob, handle, type Platform } from '@tw/server-platform';

const removePicture = defineJob<string>('identity.remove-picture');

/** A job removes the file, so that it goes only if the transaction that dropped it commits. */
export async function discardPicture({ jobs }: Platform, file: string | null) {
  if (file) await jobs.enqueue(removePicture, file);
}

export const pictureRemoval = ({ files }: Platform) => handle(removePicture, files.remove);
