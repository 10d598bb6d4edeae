import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { Logo } from '../../ui/logo.tsx';
import { Spinner } from '../../ui/spinner.tsx';

export const WAITING_TEXT = 'Laying the tables and making 90 days of sales. This takes a few seconds.';

/** One that an extension added may not be read. */
function isOurs({ href }: CSSStyleSheet): boolean {
  return href === null || href.startsWith(location.origin);
}

/**
 * A browser allows a new tab only straight after a click, so it is opened empty, before there is a demo to show, and
 * dressed like this page. Null if the browser refuses even so.
 */
export function openWaitingTab(shape: string | undefined): Window | null {
  const tab = window.open('', '_blank', shape);
  if (!tab) return null;
  const { documentElement, head } = tab.document;
  for (const { name, value } of document.documentElement.attributes) documentElement.setAttribute(name, value);
  const viewport = Object.assign(document.createElement('meta'), { name: 'viewport', content: 'width=device-width' });
  // The rules themselves, since the tab would show unstyled while it fetched a linked sheet.
  const rules = [...document.styleSheets]
    .filter(isOurs)
    .flatMap(({ cssRules }) => [...cssRules].map((rule) => rule.cssText));
  head.append(viewport, Object.assign(document.createElement('style'), { textContent: rules.join('') }));
  tab.document.title = 'Opening your demo · Pangat';
  return tab;
}

export function WaitingTab({ tab }: { tab: Window }): ReactElement {
  return createPortal(
    <main className="flex min-h-dvh flex-col items-center justify-center gap-5 p-6 text-center">
      <Logo size="lg" />
      <h1 className="text-2xl">Opening your demo restaurant</h1>
      <p className="max-w-xs text-muted">{WAITING_TEXT}</p>
      <Spinner className="text-xl" />
    </main>,
    tab.document.body,
  );
}
