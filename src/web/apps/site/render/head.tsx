import displayFont from '@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2?url';
import textFont from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import type { ReactElement } from 'react';
import type { SiteFacts } from '../../../../protocol/site.ts';
import { SOCIAL_CARD } from '../../../ui/site/pictures.ts';
import type { SitePage } from '../pages.ts';

export function Head({ page, facts }: { page: SitePage; facts: SiteFacts }): ReactElement {
  const { title, description, paths, unlisted } = page;
  const url = facts.publicUrl + paths[0];
  return (
    <>
      <title>{title}</title>
      <meta name="description" content={description} />
      {unlisted || facts.selfHosted ? (
        <meta name="robots" content="noindex" />
      ) : (
        <>
          <link rel="canonical" href={url} />
          <meta property="og:type" content="website" />
          <meta property="og:site_name" content="Pangat" />
          <meta property="og:url" content={url} />
          <meta property="og:title" content={title} />
          <meta property="og:description" content={description} />
          <meta property="og:image" content={facts.publicUrl + SOCIAL_CARD.path} />
          <meta property="og:image:width" content={String(SOCIAL_CARD.width)} />
          <meta property="og:image:height" content={String(SOCIAL_CARD.height)} />
          <meta property="og:image:alt" content={SOCIAL_CARD.alt} />
          <meta name="twitter:card" content="summary_large_image" />
        </>
      )}
      {[displayFont, textFont].map((href) => (
        <link key={href} rel="preload" as="font" type="font/woff2" crossOrigin="anonymous" href={href} />
      ))}
    </>
  );
}
