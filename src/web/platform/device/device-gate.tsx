import type { ReactNode } from 'react';
import type { DeviceKind } from '../../../protocol/routes/devices.ts';
import {
  FailedScreen,
  FirstContactScreen,
  NeedsManagerScreen,
  NeedsOutletScreen,
  NoStorageScreen,
  OpeningScreen,
  RevokedScreen,
  VisitorScreen,
} from './gate-screens.tsx';
import { DeviceContext, useDevice, useReplicaState } from './use-device.ts';
import { useOpening } from './use-opening.ts';

interface Props {
  kind: DeviceKind;
  children: ReactNode;
}

function WhenReady({ kind, onEnrolAgain, children }: Props & { onEnrolAgain(): void }): ReactNode {
  const { replica } = useDevice();
  const { ready, connection, unsent } = useReplicaState();
  if (connection === 'revoked') return <RevokedScreen kind={kind} unsent={unsent} onRetry={onEnrolAgain} />;
  if (ready) return children;
  if (connection === 'offline') return <FirstContactScreen kind={kind} onRetry={replica.sync} />;
  return <OpeningScreen kind={kind} />;
}

/** Renders its children once this browser is an enrolled device with a copy of its outlet. */
export function DeviceGate({ kind, children }: Props): ReactNode {
  const { opening, retry } = useOpening(kind);
  switch (opening.step) {
    case 'opening':
      return <OpeningScreen kind={kind} />;
    case 'visitor':
      return <VisitorScreen kind={kind} />;
    case 'needs_manager':
      return <NeedsManagerScreen kind={kind} />;
    case 'needs_outlet':
      return <NeedsOutletScreen kind={kind} onRetry={() => retry()} />;
    case 'no_storage':
      return <NoStorageScreen kind={kind} onRetry={() => retry()} />;
    case 'failed':
      return <FailedScreen kind={kind} message={opening.message} onRetry={() => retry()} />;
    case 'open': {
      const { id } = opening.device.device;
      return (
        <DeviceContext key={id} value={opening.device}>
          <WhenReady kind={kind} onEnrolAgain={() => retry(id)}>
            {children}
          </WhenReady>
        </DeviceContext>
      );
    }
  }
}
