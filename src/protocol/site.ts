// The server draws the site through a bundle that it loads by path. This is what the two agree on.
import type { SiteContent } from './site-content.ts';

/** All that a page depends on. It is the same for every visitor, so a page is drawn once. */
export interface SiteFacts {
  content: SiteContent;
  trialDays: number;
  publicUrl: string;
  demo: boolean;
  selfHosted: boolean;
  year: number;
}

/** What the browser's build left behind. */
export interface SiteBuild {
  /** The site's index.html. */
  template: string;
  /** Vite's manifest. It is empty in development. */
  manifest: Record<string, { file: string; name?: string; isDynamicEntry?: boolean; imports?: string[] }>;
}

export interface SiteFile {
  type: string;
  draw(): Promise<string>;
}

export interface Site {
  /** Undefined where the site has nothing. A path always gives the same object. */
  find(path: string): SiteFile | undefined;
  notFound: SiteFile;
}

export interface SiteBundle {
  openSite(facts: SiteFacts, build: SiteBuild): Site;
}

/** Where `/` leads when the site is off. */
export const SELF_HOSTED_START = '/start';
