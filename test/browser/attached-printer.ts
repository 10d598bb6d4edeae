import { decodeEscPos } from '../support/escpos.ts';

/** Runs in the page. Like the real interfaces, it refuses a device that was not chosen, opened or claimed. */
function install(kind) {
  const refuse = (name, message) => Promise.reject(new DOMException(message, name));
  const granted = async (one) => ((await window.printerCall('isThere')) ? [one] : []);
  const choose = (one) => window.printerCall('choose').then(() => one);
  const offer = (name, value) => Object.defineProperty(navigator, name, { value, configurable: true });
  offer('usb', undefined);
  offer('serial', undefined);

  if (kind === 'usb') {
    const endpoints = ['in', 'out'].map((direction, index) => ({ direction, type: 'bulk', endpointNumber: index + 1 }));
    const configuration = {
      configurationValue: 1,
      interfaces: [{ interfaceNumber: 0, alternate: { interfaceClass: 7, endpoints } }],
    };
    let [opened, claimed] = [false, false];
    const device = {
      vendorId: 0x0416,
      productId: 0x5011,
      productName: 'Thermal 80',
      configuration: null,
      configurations: [configuration],
      open: async () => (opened = true),
      selectConfiguration: async () => (device.configuration = configuration),
      async claimInterface() {
        if (!opened) return refuse('InvalidStateError', 'Not open');
        claimed = true;
      },
      async transferOut(endpoint, bytes) {
        if (!claimed || endpoint !== 2) return refuse('NotFoundError', 'No such endpoint');
        if (!(await window.printerCall('write', [...bytes]))) return refuse('NetworkError', 'A transfer error');
        return { status: 'ok', bytesWritten: bytes.length };
      },
      transferIn: async () => ({
        status: 'ok',
        data: new DataView(Uint8Array.of(await window.printerCall('state')).buffer),
      }),
      async close() {
        [opened, claimed] = [false, false];
        await window.printerCall('close');
      },
    };
    offer('usb', { requestDevice: () => choose(device), getDevices: () => granted(device) });
  }

  // This one never answers a question about its state.
  if (kind === 'serial') {
    const port = {
      getInfo: () => ({ usbVendorId: 0x1a86, usbProductId: 0x7523 }),
      async open({ baudRate }) {
        if (port.writable) return refuse('InvalidStateError', 'The port is already open');
        await window.printerCall('speed', baudRate);
        port.readable = new ReadableStream();
        port.writable = new WritableStream({ write: (bytes) => window.printerCall('write', [...bytes]) });
      },
      async close() {
        if (port.readable.locked || port.writable.locked) throw new TypeError('Cannot close a locked stream');
        port.writable = null;
        await window.printerCall('close');
      },
    };
    offer('serial', { requestPort: () => choose(port), getPorts: () => granted(port) });
  }
}

/**
 * Gives a page and its other tabs WebUSB, Web Serial or (with `none`) neither, and a printer behind it that outlasts a reload. `slips` are
 * the decoded jobs. `failAfter` unplugs it once a job has sent that many bytes.
 */
export async function attachPrinter(page, kind) {
  const printer = { plugged: true, paper: true, failAfter: Infinity, baudRate: null, slips: [] };
  let chosen = false;
  let bytes = [];
  const calls = {
    choose: () => (chosen = true),
    isThere: () => chosen && printer.plugged,
    speed: (baudRate) => (printer.baudRate = baudRate),
    state: () => (printer.paper ? 0x12 : 0x32),
    write(more) {
      bytes.push(...more);
      if (bytes.length > printer.failAfter) Object.assign(printer, { plugged: false, failAfter: Infinity });
      return printer.plugged;
    },
    close() {
      const slip = printer.plugged ? decodeEscPos(bytes) : null;
      if (slip?.blocks.length > 0) printer.slips.push(slip);
      bytes = [];
    },
  };
  await page.context().exposeFunction('printerCall', (name, value) => calls[name](value));
  await page.context().addInitScript(install, kind);
  return printer;
}
