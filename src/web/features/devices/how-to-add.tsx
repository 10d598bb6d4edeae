import { type ReactElement, useState } from 'react';
import { Card } from '../../ui/card.tsx';
import { Notice } from '../../ui/notice.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { Segmented } from '../../ui/segmented.tsx';

const SCREENS = [
  { value: '/pos', label: 'Till' },
  { value: '/kitchen', label: 'Kitchen screen' },
];
const ONLY_THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function HowToAdd(): ReactElement {
  const [path, setPath] = useState('/pos');
  const address = location.origin + path;
  return (
    <Card title="Add a device">
      <div className="grid grid-cols-1 gap-4">
        <Segmented label="Kind of device" value={path} onChange={setPath} options={SCREENS} />
        <ol className="grid list-decimal gap-2 pl-5 marker:font-semibold marker:text-muted">
          <li>
            On that device, open{' '}
            <a href={path} className="link wrap-anywhere">
              {address}
            </a>
          </li>
          <li>Sign in there as an owner or manager. It appears in this list.</li>
          <li>Sign out of the office on it. It stays enrolled, and staff use their PINs.</li>
        </ol>
        {ONLY_THIS_COMPUTER.test(location.hostname) ? (
          <Notice>
            This address works only on this computer. For other devices, start Pangat with{' '}
            <code className="whitespace-nowrap">--host 0.0.0.0</code> and use this computer’s address on your network.
          </Notice>
        ) : (
          <QrCode value={address} label={`A code that opens ${address}`} size={144} className="mx-auto" />
        )}
      </div>
    </Card>
  );
}
