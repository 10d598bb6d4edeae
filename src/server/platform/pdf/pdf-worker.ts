import { answerJobs } from '../worker.ts';
import { drawPdf } from './draw.ts';

answerJobs(drawPdf);
