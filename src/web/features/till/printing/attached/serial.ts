import { BAUD_RATES, type Connector, type Port, PrinterTrouble, UNPLUGGED } from './port.ts';

function identityOf(port: SerialPort): string {
  const { usbVendorId = '', usbProductId = '', bluetoothServiceClassId = '' } = port.getInfo();
  return `${usbVendorId}:${usbProductId}:${bluetoothServiceClassId}`;
}

async function openPort(port: SerialPort, baudRate: number): Promise<Port> {
  await port.open({ baudRate }).catch(() => {
    throw new PrinterTrouble('The till’s printer is off, or its port is held by another program');
  });
  const [writer, reader] = [port.writable?.getWriter(), port.readable?.getReader()];
  async function close(): Promise<void> {
    await Promise.allSettled([writer?.abort(), reader?.cancel()]);
    writer?.releaseLock();
    reader?.releaseLock();
    await port.close().catch(() => {});
  }
  if (!writer || !reader) {
    await close();
    throw new PrinterTrouble(UNPLUGGED);
  }
  return {
    write: (bytes) => writer.write(bytes),
    read: async () => (await reader.read()).value?.at(-1),
    flush: () => writer.close(),
    close,
  };
}

export const serial: Connector = {
  isOffered: () => Boolean(navigator.serial),

  async pair() {
    const port = await navigator.serial.requestPort();
    const identity = identityOf(port);
    // Ports have no serial number, so one that was chosen by mistake could be taken for this one.
    for (const other of await navigator.serial.getPorts()) {
      if (other !== port && identityOf(other) === identity) await other.forget();
    }
    return { kind: 'serial', name: 'Serial printer', identity };
  },

  async open({ identity, baudRate = BAUD_RATES[0] }) {
    const port = (await navigator.serial.getPorts()).find((one) => identityOf(one) === identity);
    if (!port) throw new PrinterTrouble(UNPLUGGED);
    return openPort(port, baudRate);
  },
};
