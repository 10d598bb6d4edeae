import { type Connector, IN_USE, type Port, PrinterTrouble, UNPLUGGED } from './port.ts';

const PRINTER_CLASS = 7;
/** Some receipt printers present themselves so. */
const VENDOR_CLASS = 255;

function identityOf({ vendorId, productId, serialNumber }: USBDevice): string {
  return `${vendorId}:${productId}:${serialNumber ?? ''}`;
}

function bulk({ alternate }: USBInterface, direction: USBDirection): number | undefined {
  return alternate.endpoints.find((one) => one.type === 'bulk' && one.direction === direction)?.endpointNumber;
}

async function claim(device: USBDevice, close: Port['close']): Promise<Port> {
  await device.open();
  if (!device.configuration) await device.selectConfiguration(device.configurations[0]?.configurationValue ?? 1);
  const writable = device.configuration?.interfaces.filter((one) => bulk(one, 'out') !== undefined) ?? [];
  const chosen = writable.find(({ alternate }) => alternate.interfaceClass === PRINTER_CLASS) ?? writable[0];
  const out = chosen && bulk(chosen, 'out');
  if (!chosen || out === undefined) throw new PrinterTrouble('The device paired with this till is not a printer');
  await device.claimInterface(chosen.interfaceNumber);
  const back = bulk(chosen, 'in');

  return {
    async write(bytes) {
      const { status, bytesWritten } = await device.transferOut(out, bytes.slice());
      if (status === 'stall') await device.clearHalt('out', out);
      if (status !== 'ok' || bytesWritten < bytes.length) throw new Error(`The transfer ended with ${status}`);
    },
    async read() {
      const { data } = back === undefined ? {} : await device.transferIn(back, 64);
      // An answer that came too late last time stands before this one.
      return data?.byteLength ? data.getUint8(data.byteLength - 1) : undefined;
    },
    flush: async () => {},
    close,
  };
}

export const usb: Connector = {
  isOffered: () => Boolean(navigator.usb),

  async pair() {
    const filters = [{ classCode: PRINTER_CLASS }, { classCode: VENDOR_CLASS }];
    const device = await navigator.usb.requestDevice({ filters });
    return { kind: 'usb', name: device.productName?.trim() || 'USB printer', identity: identityOf(device) };
  },

  async open({ identity }) {
    const device = (await navigator.usb.getDevices()).find((one) => identityOf(one) === identity);
    if (!device) throw new PrinterTrouble(UNPLUGGED);
    const close = (): Promise<void> => device.close().catch(() => {});
    try {
      return await claim(device, close);
    } catch (error) {
      await close();
      throw error instanceof PrinterTrouble ? error : new PrinterTrouble(IN_USE);
    }
  },
};
