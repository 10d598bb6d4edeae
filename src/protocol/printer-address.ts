const RAW_PORT = 9100;
/** Below this are web pages, mail, LPD and IPP. None of them takes a printer's bytes as they are. */
const LOWEST_PORT = 1024;
const OCTET = /^(0|[1-9]\d{0,2})$/;
/** The last label starts with a letter, or a resolver could read the name as a number in some other notation. */
const HOST_NAME = /^([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)*[a-z]([a-z\d-]{0,61}[a-z\d])?$/;

export interface PrinterAddress {
  host: string;
  port: number;
}

/** False for what no printer can have, which includes the link-local range, where clouds keep their metadata. */
export function isPrinterIp(ip: string): boolean {
  const parts = ip.split('.');
  if (parts.length !== 4 || !parts.every((part) => OCTET.test(part) && Number(part) <= 255)) return false;
  const first = Number(parts[0]);
  return first > 0 && first < 224 && !ip.startsWith('169.254.');
}

/** Reads "192.168.1.50" or "tandoor.lan:9101", or says what is wrong with it. It looks nothing up. */
export function readPrinterAddress(text: string): PrinterAddress | string {
  const [, host, port = RAW_PORT] = /^([^\s:/@]+)(?::(\d{1,5}))?$/.exec(text.toLowerCase()) ?? [];
  if (!host) return 'Give an address such as 192.168.1.50, or 192.168.1.50:9100';
  if (host.startsWith('169.254.')) {
    return 'An address that starts 169.254 means the printer has not joined your network. Give it a fixed address';
  }
  if (!isPrinterIp(host) && !HOST_NAME.test(host)) return 'That is not an address that a printer can have';
  if (Number(port) < LOWEST_PORT || Number(port) > 65_535) {
    return `The port is from ${LOWEST_PORT} to 65535. Most printers use ${RAW_PORT}`;
  }
  return { host, port: Number(port) };
}
