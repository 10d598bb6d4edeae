import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import { instant } from '../fields.ts';

export const ZIP_TYPE = 'application/zip';

export const exportEverything = endpoint({
  method: 'GET',
  path: '/api/export',
  summary: 'A zip of everything that the restaurant owns, as CSV and JSON',
  access: 'data.export',
  download: [ZIP_TYPE],
});

export const createExportLink = endpoint({
  method: 'POST',
  path: '/api/export/link',
  summary: 'An address that downloads the export once with no Authorization header, so that a browser saves it to disk',
  access: 'data.export',
  response: z.object({ url: z.string().describe('A path on this server'), expires_at: instant }),
});

export const followExportLink = endpoint({
  method: 'GET',
  path: '/api/export/download',
  summary: 'The export, for whoever holds a link to it',
  access: 'public',
  query: z.object({ ticket: z.string().max(1_000) }),
  download: [ZIP_TYPE],
});
