import { Smartphone, TabletSmartphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { Heading } from '../../../ui/site/heading.tsx';
import { LinkButton } from '../../../ui/site/link-button.tsx';
import { Screenshot } from '../../../ui/site/screenshot.tsx';
import { Section } from '../../../ui/site/section.tsx';

export function MobileApps(): ReactElement {
  return (
    <Section ground="surface" className="grid items-center gap-12 lg:grid-cols-2">
      <div>
        <Heading eyebrow="Mobile apps" title="A till in every apron pocket">
          Take the order at the table on the phone that is already there. It is the whole till, and it goes on the home
          screen straight from the browser, with no app store.
        </Heading>
        <div className="mt-8 flex flex-wrap gap-3 *:max-sm:grow">
          <LinkButton href="/install#ios">
            <Smartphone aria-hidden className="size-5" />
            Install on iOS
          </LinkButton>
          <LinkButton href="/install#android">
            <TabletSmartphone aria-hidden className="size-5" />
            Install on Android
          </LinkButton>
        </div>
      </div>
      <div className="mx-auto flex w-full max-w-2xl items-center">
        <Screenshot name="tables" className="-mr-[18%] w-[82%]" />
        <Screenshot name="phone" className="relative w-[36%]" />
      </div>
    </Section>
  );
}
