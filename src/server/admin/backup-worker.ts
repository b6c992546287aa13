// Runs in a worker thread, as dist/backup-worker.js.
import { workerData } from 'node:worker_threads';
import { backUp } from '../store/backups.ts';

await backUp(workerData.databaseUrl, workerData.file);
