import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { z } from 'zod';
import { type SiteContent, siteContentSchema } from '../../protocol/site-content.ts';

function readYaml(file: string): unknown {
  try {
    return parse(readFileSync(file, 'utf8'));
  } catch (error) {
    throw new Error(`the site content in ${file} cannot be read: ${(error as Error).message}`);
  }
}

function describe(issue: z.core.$ZodIssue): string[] {
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => `${[...issue.path, key].join('.')}: There is no such field`);
  return [`${issue.path.join('.') || 'The whole file'}: ${issue.message}`];
}

/** Throws an error that names every field at fault. */
export function readSiteContent(file: string): SiteContent {
  const { data, error } = siteContentSchema.safeParse(readYaml(file), {
    error: ({ input }) => (input === undefined ? 'This is missing' : undefined),
  });
  if (data) return data;
  throw new Error([`the site content in ${file} has faults:`, ...error.issues.flatMap(describe)].join('\n  '));
}
