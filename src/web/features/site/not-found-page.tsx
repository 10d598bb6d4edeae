import { type ReactElement, useEffect } from 'react';
import { LinkButton } from '../../ui/site/link-button.tsx';
import { Section } from '../../ui/site/section.tsx';

export function NotFoundPage(): ReactElement {
  useEffect(() => console.error('404: no page at', location.pathname), []);
  return (
    <Section className="grid justify-items-center gap-8 text-center">
      <h1 className="grid size-56 place-items-center rounded-full border bg-surface text-7xl font-bold text-brand shadow-raised outline-2 -outline-offset-28 outline-line sm:size-72 sm:text-8xl">
        404
      </h1>
      <p className="max-w-lg font-display text-3xl/9 font-semibold tracking-tight text-balance">
        Oops! The page you're looking for isn't on the menu.
      </p>
      <LinkButton href="/" variant="primary">
        Return to Home
      </LinkButton>
    </Section>
  );
}
