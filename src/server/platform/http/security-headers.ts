import type { IncomingMessage } from 'node:http';
import type { FastifyHelmetOptions } from '@fastify/helmet';
import { appForPath } from '../../../protocol/apps.ts';
import type { Provider } from '../gateways/provider.ts';
import type { Services } from '../services.ts';

/** Only the office collects cards. It is one page to a browser, so all its addresses share a policy. */
function isOfficePage({ url = '/' }: IncomingMessage): boolean {
  const [path = ''] = url.split('?');
  return appForPath(path) === 'office';
}

function sources(providers: Provider[], kind: keyof Provider['hosts']): [(request: IncomingMessage) => string] {
  const withGateways = ["'self'", ...providers.flatMap(({ hosts }) => hosts[kind])].join(' ');
  return [(request) => (isOfficePage(request) ? withGateways : "'self'")];
}

/** A page may load nothing from another host, but for the card fields of a gateway that has keys. */
export function securityHeaders({ gateways, selfHosted }: Services): FastifyHelmetOptions {
  const providers = selfHosted ? [] : Object.values(gateways).flatMap((gateway) => gateway?.provider ?? []);
  return {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        ...(providers.length > 0 && {
          scriptSrc: sources(providers, 'script'),
          frameSrc: sources(providers, 'frame'),
          connectSrc: sources(providers, 'connect'),
        }),
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    crossOriginOpenerPolicy: {
      policy: providers.some(({ opensPopups }) => opensPopups) ? 'same-origin-allow-popups' : 'same-origin',
    },
    frameguard: { action: 'deny' },
    hsts: { includeSubDomains: false },
  };
}
