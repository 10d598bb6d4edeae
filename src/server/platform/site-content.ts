import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { type SiteContent, siteContentSchema } from '../../protocol/site-content.ts';

export function readSiteContent(file: string): SiteContent {
  return siteContentSchema.parse(parse(readFileSync(file, 'utf8')));
}
