import type { SiteFacts } from '../../../../protocol/site.ts';
import { PAGES } from '../pages.ts';

export function sitemap({ publicUrl }: SiteFacts): string {
  const listed = Object.values(PAGES).filter(({ unlisted }) => !unlisted);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...listed.map(({ paths }) => `  <url><loc>${publicUrl}${paths[0]}</loc></url>`),
    '</urlset>\n',
  ].join('\n');
}

export function robots({ publicUrl, selfHosted }: SiteFacts): string {
  if (selfHosted) return 'User-agent: *\nDisallow: /\n';
  return `User-agent: *\nDisallow: /api/\n\nSitemap: ${publicUrl}/sitemap.xml\n`;
}
